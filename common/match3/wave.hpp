#pragma once

#include <vector>

#include "common/match3/events.hpp"

namespace inarow::match3 {

// Clears the covered tiles, wears down jelly and blockers, and counts score and goals. `wave` comes
// with its numbers, what fired and the points of its lines; it is completed and added to the
// events. Returns the blasts of the specials that it cleared.
[[nodiscard]] std::vector<Blast> clear_wave(const Setup& setup, Turn& turn, Cleared wave,
                                            const Cells& covered);

}  // namespace inarow::match3
