#pragma once

#include "server/settings/settings.hpp"

namespace inarow::net {

// Asks /readyz of the server that `settings` describe. Throws, naming the cause, unless it is
// ready.
void check_health(const settings::Settings& settings);

}  // namespace inarow::net
