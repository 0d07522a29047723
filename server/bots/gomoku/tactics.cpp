#include "server/bots/gomoku/tactics.hpp"

namespace inarow::bots {
namespace {

std::optional<Win> go_on_with_fours(Grid& grid, int& budget, Cell previous);

// How many moves the win takes after this block, if the attacker still has one.
std::optional<int> after_block(Grid& grid, int& budget, Cell block) {
  const Cell four = grid.played(1);
  grid.play(block);
  auto win = plain_win(grid);
  if (!win) win = go_on_with_fours(grid, budget, four);
  grid.undo();
  return win ? std::optional(win->moves + 1) : std::nullopt;
}

// For the defender, to move against a four.
std::optional<int> moves_to_lose(Grid& grid, int& budget) {
  if (!is_caro(grid.rule())) {
    const Cell five = grid.find(grid.opponent(), Threat::five);
    if (grid.count(grid.opponent(), Threat::five) > 1 || !grid.allows(five, grid.mover())) return 2;
    return after_block(grid, budget, five);
  }
  Candidates blocks;
  find_blocks(grid, blocks);
  int longest = 2;
  for (const Candidate& block : blocks) {
    const auto moves = after_block(grid, budget, block.cell);
    if (!moves) return std::nullopt;
    longest = std::max(longest, *moves);
  }
  return longest;
}

std::optional<Win> try_four(Grid& grid, int& budget, Cell cell) {
  if (budget <= 0 || !grid.allows(cell, grid.mover())) return std::nullopt;
  --budget;
  grid.play(cell);
  const bool answered = grid.count(grid.mover(), Threat::five) > 0;
  const auto moves = answered ? std::nullopt : moves_to_lose(grid, budget);
  grid.undo();
  return moves ? std::optional(Win{cell, *moves + 1}) : std::nullopt;
}

std::optional<Win> go_on_with_fours(Grid& grid, int& budget, Cell previous) {
  const Color own = grid.mover();
  if (const Cell five = grid.find(grid.opponent(), Threat::five); five != no_cell) {
    if (grid.point_value(five, own).threat < Threat::four) return std::nullopt;
    return try_four(grid, budget, five);
  }
  // A four that builds nothing else leads nowhere, unless its block is forbidden.
  const bool may_trap = is_restricted(grid.opponent(), grid.rule());
  std::optional<Win> win;
  for (const Threat threat :
       {Threat::open_four, Threat::four_three, Threat::four_plus, Threat::four}) {
    if (win || grid.count(own, threat) == 0 || (threat == Threat::four && !may_trap)) continue;
    static_cast<void>(CellSet(grid.cells(own, threat)).find([&](Cell cell) {
      // Fours that have nothing to do with each other would be tried in every order.
      if (threat < Threat::four_three && previous != no_cell && !in_line(cell, previous, 4)) {
        return false;
      }
      win = try_four(grid, budget, cell);
      return win.has_value();
    }));
  }
  return win;
}

}  // namespace

std::optional<Win> plain_win(const Grid& grid) {
  const Color own = grid.mover();
  const auto rival_has = [&grid](auto... threats) {
    return (grid.count(grid.opponent(), threats) + ...) > 0;
  };
  using enum Threat;
  if (const Cell cell = grid.find(own, five); cell != no_cell) return Win{cell, 1};
  // In caro, one stone can shut two lines at once.
  if (rival_has(five) || is_caro(grid.rule())) return std::nullopt;
  if (const Cell cell = grid.find(own, open_four); cell != no_cell) return Win{cell, 3};
  if (grid.count(own, double_three) == 0 || rival_has(four, four_plus, four_three, open_four)) {
    return std::nullopt;
  }
  return Win{grid.find(own, double_three), 5};
}

std::optional<Win> win_by_fours(Grid& grid, int& budget) {
  return go_on_with_fours(grid, budget, no_cell);
}

}  // namespace inarow::bots
