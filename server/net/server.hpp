#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/settings/settings.hpp"

namespace inarow::net {

using settings::Settings;
using settings::Timeouts;

// Serves until SIGINT or SIGTERM. `ready` gets "HOST:PORT" once every match is back.
// Throws, naming the cause, if the server can't start.
void serve(const Settings& settings, const std::function<void(const std::string&)>& ready);

}  // namespace inarow::net
