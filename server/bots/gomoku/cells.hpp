#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "common/gomoku/board.hpp"

namespace inarow::bots {

// A point as one number, for indexing.
using Cell = int;
inline constexpr int stride = 32;
inline constexpr int cell_count = gomoku::max_size * stride;
// Further from every point than any line reaches.
inline constexpr Cell no_cell = stride - 1;

[[nodiscard]] constexpr Cell cell_of(Point point) { return point.row * stride + point.column; }
[[nodiscard]] constexpr Point point_of(Cell cell) { return {cell & (stride - 1), cell / stride}; }

// In king's moves.
[[nodiscard]] inline int distance_between(Cell a, Cell b) {
  const Point apart = point_of(a) - point_of(b);
  return std::max(std::abs(apart.column), std::abs(apart.row));
}

[[nodiscard]] inline bool in_line(Cell a, Cell b, int within) {
  const Point apart = point_of(a) - point_of(b);
  const bool aligned =
      apart.column == 0 || apart.row == 0 || std::abs(apart.column) == std::abs(apart.row);
  return aligned && distance_between(a, b) <= within;
}

class CellSet {
 public:
  void toggle(Cell cell) { words_[word_of(cell)] ^= bit_of(cell); }
  void insert(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
  [[nodiscard]] bool contains(Cell cell) const {
    return (words_[word_of(cell)] & bit_of(cell)) != 0;
  }

  CellSet& operator|=(const CellSet& other) {
    for (std::size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }

  // The first cell that passes, or no_cell.
  template <class Test>
  [[nodiscard]] Cell find(Test passes) const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      for (std::uint64_t left = words_[i]; left != 0; left &= left - 1) {
        const Cell cell = static_cast<Cell>(64 * i) + std::countr_zero(left);
        if (passes(cell)) return cell;
      }
    }
    return no_cell;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    static_cast<void>(find([&visit](Cell cell) {
      visit(cell);
      return false;
    }));
  }

 private:
  static std::size_t word_of(Cell cell) { return static_cast<std::size_t>(cell) / 64; }
  static std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell & 63); }

  std::array<std::uint64_t, cell_count / 64> words_{};
};

}  // namespace inarow::bots
