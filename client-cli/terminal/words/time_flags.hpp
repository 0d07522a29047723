#pragma once

#include <string_view>

#include "common/core/time.hpp"
#include "protocol/codec/field.hpp"

// Times as people type them. All throw, with examples, for what they can't read. The limits are
// the server's to judge.
namespace inarow::terminal {

// "90s", "1.5m", "2h"; a bare number is minutes.
[[nodiscard]] Millis parse_time(std::string_view text);

// The option `clock`, from "5+3", "90s+2", "10", "30s/move", "3d" or "none".
[[nodiscard]] Json parse_clock(std::string_view text);

// "5+3", "30 s/move" or "No clock", from that option. Throws BadInput.
[[nodiscard]] std::string clock_label(const std::optional<Field>& clock);

// In this machine's time zone: "2026-12-25 19:30", or "19:30" for the next after `now`.
[[nodiscard]] Instant parse_start(const std::string& text, Instant now);

// "2026-12-25".
[[nodiscard]] Day parse_day(const std::string& text);

}  // namespace inarow::terminal
