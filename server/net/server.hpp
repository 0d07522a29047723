#pragma once

#include <functional>
#include <string>

#include "server/settings/settings.hpp"

namespace inarow::net {

// Serves until SIGINT or SIGTERM, then drains. `ready` gets the server's URL once every match is
// back. Throws, naming the cause, if the server can't start, or has lost its database to another.
void serve(const settings::Settings& settings,
           const std::function<void(const std::string&)>& ready);

}  // namespace inarow::net
