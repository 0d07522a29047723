#pragma once

#include <vector>

#include "common/gomoku/board.hpp"

namespace inarow::gomoku {

enum class Rule : std::uint8_t { freestyle, standard, renju, caro, omok };
inline constexpr auto rule_names = names<Rule>("freestyle", "standard", "renju", "caro", "omok");

// The line that a stone of `color` on `point` wins with, from one end to the other. Else empty.
[[nodiscard]] std::vector<Point> winning_line(const Board& board, Point point, Color color,
                                              Rule rule);

}  // namespace inarow::gomoku
