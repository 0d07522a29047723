#pragma once

#include "common/match3/board.hpp"
#include "common/match3/random_streams.hpp"

namespace inarow::match3 {

inline constexpr int max_tries = 40;

// Whether some row has four cells side by side with no blocker. That is enough to plant a move,
// so that deal() and reshuffle() always succeed; both require it.
[[nodiscard]] bool has_room(const Board& board);

// Fills the empty cells with plain tiles. The result is playable.
[[nodiscard]] Board deal(const Board& layout, int colors, RandomStreams& streams);

// Makes a full board playable. Specials and blockers stay put. The plain tiles change places, or
// failing that, colours; as a last resort the specials change colour too.
[[nodiscard]] Board reshuffle(const Board& board, int colors, RandomStreams& streams);

}  // namespace inarow::match3
