#pragma once

#include "server/net/accepted.hpp"
#include "server/net/request_head.hpp"

namespace inarow::net {

// Answers an upgrade request, then carries frames between the socket and a Session.
void serve_websocket(Accepted accepted, std::string address, Thread thread,
                     const RequestHead& upgrade);

}  // namespace inarow::net
