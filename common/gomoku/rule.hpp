#pragma once

#include <vector>

#include "common/gomoku/board.hpp"

namespace inarow::gomoku {

// The last is for engine managers alone. It has no name, so that no match can ask for it.
enum class Rule : std::uint8_t { freestyle, standard, renju, caro, omok, caro_with_overlines };
inline constexpr auto rule_names = names<Rule>("freestyle", "standard", "renju", "caro", "omok");

[[nodiscard]] constexpr bool is_caro(Rule rule) {
  return rule == Rule::caro || rule == Rule::caro_with_overlines;
}

// Whether a run of this length wins. `shut`: it has a rival stone at each end.
[[nodiscard]] constexpr bool run_wins(int length, bool shut, Color color, Rule rule) {
  if (length > 5 && rule == Rule::caro_with_overlines) return true;
  if (length > 5) return rule == Rule::freestyle || (rule == Rule::renju && color == Color::white);
  return length == 5 && (!is_caro(rule) || !shut);
}

// Whether any point can be forbidden to this colour.
[[nodiscard]] constexpr bool is_restricted(Color color, Rule rule) {
  return rule == Rule::omok || (rule == Rule::renju && color == Color::black);
}

// The line that a stone of `color` on `point` wins with, from one end to the other. Else empty.
[[nodiscard]] std::vector<Point> winning_line(const Board& board, Point point, Color color,
                                              Rule rule);

}  // namespace inarow::gomoku
