#pragma once

#include <functional>
#include <limits>

#include "server/bots/gomoku/candidates.hpp"
#include "server/bots/gomoku/transposition_table.hpp"

namespace inarow::bots {

// A forced win scores this, less the moves that it takes.
inline constexpr Score win_score = 30'000;
[[nodiscard]] constexpr bool is_win(Score score) { return score > win_score - 1000; }
[[nodiscard]] constexpr bool is_loss(Score score) { return is_win(-score); }

inline constexpr std::int64_t unlimited_nodes = std::numeric_limits<std::int64_t>::max();

struct Budget {
  std::int64_t nodes = unlimited_nodes;
  int plies = 60;
  int fours = 24;  // Tried at each leaf, in the search for a win by continuous fours.
  std::function<bool()> time_is_up = [] { return false; };
};

struct Choice {
  Cell cell = no_cell;
  Score bias = 0;  // Added to its score, unless that is a forced result.
};

struct SearchResult {
  Cell best = no_cell;  // no_cell only if the mover has no point to play.
  Score score = 0;
  int plies = 0;
  std::int64_t nodes = 0;
};

// The moves that a search should choose from, the highest prior first.
[[nodiscard]] std::vector<Choice> choices_in(Grid& grid);

// Iterative-deepening principal variation search. It leaves the grid as it was. However small the
// budget, it finishes one ply.
[[nodiscard]] SearchResult search(Grid& grid, TranspositionTable& table,
                                  std::vector<Choice> choices, const Budget& budget);

}  // namespace inarow::bots
