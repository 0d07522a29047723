#include "common/gomoku/symmetry.hpp"

#include <algorithm>

namespace inarow::gomoku {
namespace {

Point lower_left(std::span<const Point> stones, int symmetry) {
  Point corner = turned(stones.front(), symmetry);
  for (const Point stone : stones) {
    const Point p = turned(stone, symmetry);
    corner = {std::min(corner.column, p.column), std::min(corner.row, p.row)};
  }
  return corner;
}

}  // namespace

std::set<Point> equivalents(const Board& board, std::span<const Point> points) {
  const auto stones = board.points_where([&](Point p) { return !board.is_empty(p); });
  assert(!stones.empty());
  std::set<Point> images;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    const Point shift = lower_left(stones, 0) - lower_left(stones, symmetry);
    const bool keeps_stones = std::ranges::all_of(stones, [&](Point stone) {
      const Color color = board.holds(stone, Color::black) ? Color::black : Color::white;
      return board.holds(turned(stone, symmetry) + shift, color);
    });
    if (!keeps_stones) continue;
    for (const Point point : points) images.insert(turned(point, symmetry) + shift);
  }
  return images;
}

}  // namespace inarow::gomoku
