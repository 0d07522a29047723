#include "server/bots/gomoku/grading.hpp"

#include <algorithm>
#include <cmath>

#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

double chances_of(Score score) { return 1 / (1 + std::exp(-score / 200.0)); }

}  // namespace

GradedGame grade_game(const gomoku::Position& finished, std::size_t first) {
  const auto& moves = finished.moves();
  Grid grid(finished.settings(), moves);
  TranspositionTable table(std::size_t{4} << 20U);
  const Budget budget{.nodes = 200'000 / std::max<std::int64_t>(std::ssize(moves), 30)};
  GradedGame game{std::vector<GradedStone>(moves.size() - first)};
  const double last = chances_of(search(grid, table, choices_in(grid), budget).score);
  game.black_chances = grid.mover() == Color::black ? last : 1 - last;
  for (std::size_t ply = moves.size(); ply-- > first;) {
    grid.undo();
    const auto choices = choices_in(grid);
    const SearchResult best = search(grid, table, choices, budget);
    if (best.best == no_cell) continue;
    GradedStone& stone = game.stones[ply - first];
    stone.best = point_of(best.best);
    stone.grade.difficulty = best.best == choices.front().cell ? 0 : 50;
    stone.grade.quality = stone.best == moves[ply] ? 100 : 50;
  }
  return game;
}

}  // namespace inarow::bots
