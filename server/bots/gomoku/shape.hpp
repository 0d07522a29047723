#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/gomoku/rule.hpp"

namespace inarow::bots {

using gomoku::Color;
using gomoku::Rule;

// What a stone on an empty point would make along one line. Each is named for what one more stone
// could make of it: a three becomes an open four, a closed three only a four, and so on down.
// The broad and free kinds can do so in more ways.
enum class Shape : std::uint8_t {
  dead,
  closed_one,
  one,
  closed_two,
  two,
  broad_two,
  free_two,
  closed_three,
  three,
  free_three,
  four,
  open_four,  // No single stone stops it.
  five,
  overline,  // That does not win.
};

// The points of a line, two bits each.
enum class Slot : std::uint8_t { empty, black, white, edge };
[[nodiscard]] constexpr Slot slot_of(Color color) {
  return color == Color::black ? Slot::black : Slot::white;
}

// Five, since whether a five wins may depend on the point beyond it.
inline constexpr int reach = 5;
// The slots from `reach` before a point, in the lowest bits, to `reach` after it.
using Window = std::uint32_t;

// Every window's shapes under one rule, derived from that rule.
class Shapes {
 public:
  // Built on first use. Any thread may call it.
  [[nodiscard]] static const Shapes& under(Rule rule);

  explicit Shapes(Rule rule);

  // Black's shape in the low four bits, and White's in the high ones.
  [[nodiscard]] std::uint8_t of(Window window) const { return table_[index_of(window)]; }

 private:
  class Derivation;

  static constexpr Window half_mask = (1U << (2 * reach)) - 1;
  // Nothing but edge lies beyond an edge, which leaves 1 + 3 + ... + 3^5 of a half's 4^5 values:
  // the table then fits a core's cache.
  static constexpr std::size_t halves = 364;

  [[nodiscard]] std::size_t index_of(Window window) const {
    return before_[window & half_mask] * halves + after_[(window >> (2 * reach + 2)) & half_mask];
  }

  std::array<std::uint16_t, half_mask + 1> before_{};
  std::array<std::uint16_t, half_mask + 1> after_{};
  std::vector<std::uint8_t> table_;
};

}  // namespace inarow::bots
