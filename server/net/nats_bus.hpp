#pragma once

#include <memory>
#include <vector>

#include "server/host/cluster/bus.hpp"

namespace inarow::net {

// Core NATS, through any one of `urls`. It connects in listen(), and again by itself whenever the
// connection is lost. No error and no log line holds a password.
[[nodiscard]] std::unique_ptr<host::Bus> make_nats_bus(std::vector<std::string> urls);

}  // namespace inarow::net
