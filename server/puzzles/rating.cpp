#include "server/puzzles/rating.hpp"

#include <algorithm>
#include <cmath>

#include "server/bots/gomoku/candidates.hpp"

namespace inarow::puzzles {
namespace {

constexpr int one_move_deep = 800;
constexpr int for_twice_the_depth = 380;
constexpr int for_a_three = 80;  // Or any other move that leaves the defender a choice.
constexpr int for_a_quiet_start = 150;
constexpr int for_an_unlikely_start = 200;  // At most.
constexpr int highest_guess = 2500;

int surprise_of(const bots::Grid& grid, bots::Cell first) {
  bots::Candidates moves;
  find_all(grid, moves);
  const int likeliest = std::ranges::max(moves, {}, &bots::Candidate::prior).prior;
  const bool quiet = grid.point_value(first, grid.mover()).threat < bots::Threat::three;
  return std::min((likeliest - prior_of(grid, first)) / 3, for_an_unlikely_start) +
         (quiet ? for_a_quiet_start : 0);
}

}  // namespace

int rating_of(bots::Grid grid, std::span<const bots::Cell> line) {
  using bots::Threat;
  const gomoku::Color attacker = grid.mover();
  int rating = one_move_deep;
  int depth = 0;
  for (const bots::Cell cell : line.first(line.size() - 1)) {
    // The block of a four takes no finding.
    if (grid.mover() == attacker && grid.count(grid.opponent(), Threat::five) == 0) {
      if (depth++ == 0) rating += surprise_of(grid, cell);
      if (grid.point_value(cell, attacker).threat < Threat::four) rating += for_a_three;
    }
    grid.play(cell);
  }
  rating += static_cast<int>(for_twice_the_depth * std::log2(std::max(depth, 1)));
  return std::min(rating, highest_guess) / 10 * 10;
}

}  // namespace inarow::puzzles
