#pragma once

#include <vector>

#include "server/bots/gomoku/grid.hpp"

// Which moves are worth a look, given the threats on the board. All of them are allowed.
namespace inarow::bots {

struct Candidate {
  Cell cell = no_cell;
  // How likely it is to be the best, before any search: 100 more is e times as likely.
  int prior = 0;
};
using Candidates = std::vector<Candidate>;

// An index of the weights: how a cell lies to a recent stone.
[[nodiscard]] std::size_t nearness(Cell cell, Cell stone);
[[nodiscard]] int prior_of(const Grid& grid, Cell cell);

// Each replaces what `found` held.

void take_allowed(const Grid& grid, const CellSet& cells, Candidates& found);
// The moves that leave the opponent, who has a four, no five.
void find_blocks(Grid& grid, Candidates& found);
// With no four on the board. Against a three: its defences, and the mover's fours. Otherwise every
// point that builds or hinders something.
void find_candidates(const Grid& grid, Candidates& found);
// Whatever the threats.
void find_active_points(const Grid& grid, Candidates& found);
void find_all(const Grid& grid, Candidates& found);

}  // namespace inarow::bots
