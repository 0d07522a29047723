#pragma once

#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/accepted.hpp"

namespace inarow::net {

using RequestHead = boost::beast::http::request<boost::beast::http::empty_body>;

// Answers an upgrade request, then carries frames between the socket and a Session.
void serve_websocket(Accepted accepted, Thread thread, const RequestHead& upgrade);

}  // namespace inarow::net
