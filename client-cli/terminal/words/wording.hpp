#pragma once

#include <string>

#include "common/core/time.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::terminal {

// As on a clock face: "4:59", "0:07.3", "1:30:00", "2d 4h".
[[nodiscard]] std::string clock_text(Millis time);

// "0:07".
[[nodiscard]] std::string waited_text(Millis time);

// The day in this machine's time zone: "2026-12-25".
[[nodiscard]] std::string date_text(Instant instant);

// In this machine's time zone: "12-25 19:30".
[[nodiscard]] std::string local_time_text(Instant instant);

// "2026-12-26 01:00 UTC".
[[nodiscard]] std::string utc_text(Instant instant);

// In the largest unit that holds it exactly, or else in seconds: "5 min", "90 s".
[[nodiscard]] std::string span_text(Millis time);

// A member of an action, whatever its type, or "".
[[nodiscard]] std::string member_text(const Json& action, const char* name);

// "12,340".
[[nodiscard]] std::string number_text(std::int64_t number);

}  // namespace inarow::terminal
