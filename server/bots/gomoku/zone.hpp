#pragma once

#include "server/bots/gomoku/grid.hpp"

namespace inarow::bots {

// The relevance zone of the four that has just been played, added to `zone`. One more stone of the
// defender's anywhere else leaves that four allowed and a four, and gives the defender no five
// and no new block. So a win by fours survives any stone outside the zones of all its fours.
void add_zone_of_four(const Grid& grid, CellSet& zone);

}  // namespace inarow::bots
