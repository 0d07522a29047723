#pragma once

#include <chrono>
#include <string>

namespace inarow {

using Millis = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Millis>;
using Day = std::chrono::sys_days;  // In UTC.

[[nodiscard]] constexpr Day day_of(Instant instant) {
  return std::chrono::floor<std::chrono::days>(instant);
}

// Since 1970 UTC, as times stand in JSON.
[[nodiscard]] constexpr Millis::rep millis_of(Instant instant) {
  return instant.time_since_epoch().count();
}

// "2026-12-25".
[[nodiscard]] std::string to_string(Day day);

}  // namespace inarow
