#pragma once

#include <random>

#include "server/bots/gomoku/candidates.hpp"

namespace inarow::bots {

// A player who looks no move ahead, and errs as people do: taken up with their own last stone, they
// overlook threats, above all those that are diagonal or have a gap.
struct Heuristic {
  double oversight = 0;    // The chance of not looking at what the rival has, where that is easy.
  double temperature = 1;  // Higher: more often a move that has a lower prior.
};

// no_cell if there is no point to play.
[[nodiscard]] Cell play_by_heuristic(Grid& grid, Heuristic heuristic, std::mt19937_64& random);

}  // namespace inarow::bots
