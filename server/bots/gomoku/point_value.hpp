#pragma once

#include <span>

#include "server/bots/gomoku/shape.hpp"

namespace inarow::bots {

// A point's shapes for one colour, four bits for each direction.
using Cross = std::uint16_t;

[[nodiscard]] constexpr Shape shape_in(Cross cross, int direction) {
  return static_cast<Shape>((cross >> (4 * direction)) & 15);
}

[[nodiscard]] constexpr int count_between(Cross cross, Shape least, Shape most) {
  int count = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Shape shape = shape_in(cross, direction);
    if (shape >= least && shape <= most) ++count;
  }
  return count;
}

// What they come to together. A `_plus` also builds on another line.
enum class Threat : std::uint8_t {
  quiet,
  two,
  two_plus,
  three,
  three_plus,
  double_three,
  four,
  four_plus,
  four_three,
  open_four,  // Or two fours.
  five,
};
inline constexpr std::size_t threat_count = static_cast<std::size_t>(Threat::five) + 1;

// What an empty point offers one colour. The numbers are sums of weights.hpp.
struct PointValue {
  std::int16_t for_mover = 0;     // To the position's score, when it is that colour's turn,
  std::int16_t for_opponent = 0;  // and when it is not.
  std::int16_t to_take = 0;       // To the point's prior for that colour,
  std::int16_t to_deny = 0;       // and for the other.
  Threat threat = Threat::quiet;
  bool may_be_foul = false;  // If so, only the rules can tell.
};

// By Cross. Built on first use; any thread may call it.
[[nodiscard]] std::span<const PointValue> point_values_for(Color color, Rule rule);

// The six pairs that a cross's four shapes make, as indices of the weights.
[[nodiscard]] std::array<std::size_t, 6> pairs_in(Cross cross);

}  // namespace inarow::bots
