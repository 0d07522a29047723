#pragma once

#include <string_view>

#include "protocol/records/game_record.hpp"

// What reading and writing Piskvork's files must agree on.
namespace inarow::records {

inline constexpr std::string_view psq_mark = "Piskvorky";
inline constexpr std::string_view psq_no_name = "?";
inline constexpr std::string_view psq_no_league = "Unknown";

// The side that result 1 stands for. The opening is the leading moves whose time is 0.
[[nodiscard]] Color first_after_opening(const GameRecord& game);

// Is not quoted, has a comma, and a number before or after it.
[[nodiscard]] bool starts_like_psq_move(std::string_view line);

// Whether a name would be taken for some other line.
[[nodiscard]] bool needs_quotes_in_psq(std::string_view name);

}  // namespace inarow::records
