#pragma once

#include <chrono>

#include "common/core/time.hpp"

namespace inarow::client {

// A reading of this machine's monotonic clock. It means nothing to the server.
using Moment = std::chrono::time_point<std::chrono::steady_clock, Millis>;

}  // namespace inarow::client
