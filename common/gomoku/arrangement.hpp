#pragma once

#include <span>

#include "common/gomoku/position.hpp"

namespace inarow::gomoku {

struct Stone {
  Point at;
  Color color = Color::black;
};

// Stones that were put down in any order, as the set-up of a position. It keeps their order where
// it can, and otherwise looks for one that the rule allows. They lie on different points.
[[nodiscard]] Position arrange(Rule rule, int size, std::span<const Stone> stones, Color to_move);

// A line that wins, of either colour. Empty if there is none.
[[nodiscard]] std::vector<Point> five_in(const Position& position);

}  // namespace inarow::gomoku
