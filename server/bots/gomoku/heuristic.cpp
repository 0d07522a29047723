#include "server/bots/gomoku/heuristic.hpp"

#include <algorithm>
#include <cmath>

#include "common/gomoku/run.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

// By how much the chance of an oversight is multiplied, given the rival's worst threat.
double subtlety(const Grid& grid) {
  const Color rival = grid.opponent();
  const Cell five = grid.find(rival, Threat::five);
  const Cell point = five != no_cell ? five : grid.find(rival, Threat::open_four);
  if (point == no_cell) return 1;
  double factor = five != no_cell ? 0.2 : 1;
  for (int direction = 0; direction < 4; ++direction) {
    if (shape_in(grid.cross(point, rival), direction) < Shape::open_four) continue;
    const Point step = gomoku::directions.at(direction);
    const bool in_gap = grid.board().holds(point_of(point) + step, rival) &&
                        grid.board().holds(point_of(point) - step, rival);
    if (step.column != 0 && step.row != 0) factor *= 1.4;
    if (in_gap) factor *= 1.4;
  }
  return factor;
}

}  // namespace

Cell play_by_heuristic(Grid& grid, Heuristic heuristic, std::mt19937_64& random) {
  if (const Cell five = grid.find(grid.mover(), Threat::five); five != no_cell) return five;
  Candidates found;
  if (std::bernoulli_distribution(std::min(heuristic.oversight * subtlety(grid), 0.9))(random)) {
    find_active_points(grid, found);
    for (Candidate& candidate : found) {
      candidate.prior = grid.point_value(candidate.cell, grid.mover()).to_take -
                        30 * distance_between(candidate.cell, grid.played(2));
    }
  } else {
    for (const Choice& choice : choices_in(grid)) {
      found.push_back({choice.cell, prior_of(grid, choice.cell)});
    }
  }
  if (found.empty()) return no_cell;

  // Even a poor move is one that somebody might think of.
  constexpr std::size_t noticed = 8;
  std::ranges::shuffle(found, random);
  std::ranges::stable_sort(found, std::greater{}, &Candidate::prior);
  found.resize(std::min(found.size(), noticed));
  std::vector<double> odds;
  for (const Candidate& candidate : found) {
    odds.push_back(std::exp((candidate.prior - found[0].prior) / (100 * heuristic.temperature)));
  }
  return found[std::discrete_distribution<std::size_t>(odds.begin(), odds.end())(random)].cell;
}

}  // namespace inarow::bots
