#include "server/bots/gomoku/zone.hpp"

#include "common/gomoku/foul.hpp"
#include "common/gomoku/run.hpp"

namespace inarow::bots {
namespace {

// In caro, a stone just beyond a five may shut it.
void add_ends(const Grid& grid, Cell five, CellSet& zone) {
  for (const Point direction : gomoku::directions) {
    const gomoku::Run run = run_through(grid.board(), point_of(five), direction, grid.opponent());
    for (const Point end : run.ends()) {
      if (run.length == 5 && grid.board().is_empty(end)) zone.insert(cell_of(end));
    }
  }
}

void add_counter_fours(const Grid& grid, CellSet& zone) {
  const Color defender = grid.mover();
  zone |= grid.cells_from(defender, Threat::four);
  if (!is_restricted(defender, grid.rule())) return;
  // A forbidden point counts as quiet, but it may have been allowed before the fours began.
  grid.cells(defender, Threat::quiet).for_each([&](Cell cell) {
    if (!grid.point_value(cell, defender).may_be_foul) return;
    if (count_between(grid.cross(cell, defender), Shape::four, Shape::five) > 0) zone.insert(cell);
  });
}

// Where a stone of the defender's would change whether `cell` is forbidden to `color`. Whether a
// three is real can depend on any point of the board, so the rules are asked about each.
void add_foul_changers(const Grid& grid, Cell cell, Color color, CellSet& zone) {
  gomoku::Board board = grid.board();
  if (!board.is_empty(point_of(cell))) board.lift(point_of(cell));
  const auto is_foul = [&] {
    return find_foul(board, point_of(cell), color, grid.rule()).has_value();
  };
  const bool was_foul = is_foul();
  grid.cells_from(color, Threat::quiet).for_each([&](Cell other) {
    if (zone.contains(other)) return;
    board.put(point_of(other), grid.mover());
    if (is_foul() != was_foul) zone.insert(other);
    board.lift(point_of(other));
  });
}

}  // namespace

void add_zone_of_four(const Grid& grid, CellSet& zone) {
  const Color attacker = grid.opponent();
  const Cell four = grid.played(1);
  const CellSet& fives = grid.cells(attacker, Threat::five);
  zone.insert(four);
  zone |= fives;
  if (is_caro(grid.rule())) fives.for_each([&](Cell five) { add_ends(grid, five, zone); });
  add_counter_fours(grid, zone);

  // A rival's stone makes no shape, but it can make a false three real.
  if (is_restricted(attacker, grid.rule()) &&
      count_between(grid.cross(four, attacker), Shape::three, Shape::free_three) > 1) {
    add_foul_changers(grid, four, attacker, zone);
  }
  const Cell block = grid.find(attacker, Threat::five);
  if (grid.count(attacker, Threat::five) == 1 && !grid.allows(block, grid.mover())) {
    add_foul_changers(grid, block, grid.mover(), zone);
  }
}

}  // namespace inarow::bots
