#pragma once

#include <span>

#include "common/gomoku/position.hpp"

// Positions whose stones were put down in any order.
namespace inarow::gomoku {

struct Stone {
  Point at;
  Color color = Color::black;
};

// With the stones as its set-up: each colour's in their order, and passes where one runs out. They
// lie on different points.
[[nodiscard]] Position arrange(Rule rule, int size, std::span<const Stone> stones, Color to_move);

// A set-up that leads to the same position with no forbidden move, if a short search finds one.
[[nodiscard]] std::optional<std::vector<Move>> legal_order(const Position& position);

// A line that wins, of either colour. Empty if there is none.
[[nodiscard]] std::vector<Point> five_in(const Position& position);

}  // namespace inarow::gomoku
