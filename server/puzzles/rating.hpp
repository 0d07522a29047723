#pragma once

#include "server/bots/gomoku/grid.hpp"

namespace inarow::puzzles {

// A first guess at how hard the mover's win is to find, from its line to the five.
[[nodiscard]] int rating_of(bots::Grid grid, std::span<const bots::Cell> line);

}  // namespace inarow::puzzles
