#pragma once

#include <array>

#include "common/gomoku/board.hpp"

namespace inarow::gomoku {

inline constexpr std::array directions{Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}};

// An unbroken row of one colour that can't be extended by a stone already on the board.
struct Run {
  Point first;
  Point direction;
  int length = 1;

  // The points just beyond it, which may be off the board.
  [[nodiscard]] constexpr std::array<Point, 2> ends() const {
    return {first - direction, first + length * direction};
  }
};

// The run through `point`, which counts as `color` whatever it holds.
[[nodiscard]] inline Run run_through(const Board& board, Point point, Point direction,
                                     Color color) {
  Run run{point, direction};
  for (; board.holds(run.first - direction, color); ++run.length) run.first = run.first - direction;
  for (Point p = point + direction; board.holds(p, color); p = p + direction) ++run.length;
  return run;
}

}  // namespace inarow::gomoku
