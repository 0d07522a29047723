#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "common/core/time.hpp"

// Times as people type them. All throw, with examples, for what they can't read. The limits are
// the server's to judge.
namespace inarow::terminal {

// "90s", "1.5m", "2h"; a bare number is minutes.
[[nodiscard]] Millis parse_time(std::string_view text);

// The gomoku option `clock`, from "5+3", "90s+2", "10", "30s/move", "3d" or "none".
[[nodiscard]] nlohmann::json parse_clock(std::string_view text);

// "2026-12-25".
[[nodiscard]] Day parse_day(const std::string& text);

}  // namespace inarow::terminal
