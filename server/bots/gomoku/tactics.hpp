#pragma once

#include <optional>

#include "server/bots/gomoku/candidates.hpp"

// Wins that take no general search. Each counts the moves of both sides, up to and with the five.
namespace inarow::bots {

struct Win {
  Cell first = no_cell;
  int moves = 0;
};

// A win for the mover that shows in the shapes alone.
[[nodiscard]] std::optional<Win> plain_win(const Grid& grid);

// A win by continuous fours, with no four on the board. It tries at most `budget` fours, and
// takes those that it has tried off the budget.
[[nodiscard]] std::optional<Win> win_by_fours(Grid& grid, int& budget);

}  // namespace inarow::bots
