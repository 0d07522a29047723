#include "common/gomoku/rule.hpp"

#include "common/gomoku/run.hpp"

namespace inarow::gomoku {
namespace {

bool wins(const Board& board, const Run& run, Color color, Rule rule) {
  const auto [before, after] = run.ends();
  const bool shut = board.holds(before, opposite(color)) && board.holds(after, opposite(color));
  return run_wins(run.length, shut, color, rule);
}

}  // namespace

std::vector<Point> winning_line(const Board& board, Point point, Color color, Rule rule) {
  for (const Point direction : directions) {
    const Run run = run_through(board, point, direction, color);
    if (!wins(board, run, color, rule)) continue;
    std::vector<Point> line(run.length);
    for (int i = 0; i < run.length; ++i) line[i] = run.first + i * direction;
    return line;
  }
  return {};
}

}  // namespace inarow::gomoku
