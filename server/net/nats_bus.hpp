#pragma once

#include <memory>

#include "server/host/cluster/bus.hpp"
#include "server/settings/addresses.hpp"

namespace inarow::net {

// Core NATS, through any one of the servers. It connects in listen(), and again by itself whenever
// the connection is lost. No error and no log line holds a password.
[[nodiscard]] std::unique_ptr<host::Bus> make_nats_bus(settings::Nats servers);

}  // namespace inarow::net
