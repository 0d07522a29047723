#pragma once

#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"
#include "server/bots/effort.hpp"

namespace inarow::bots {

// A legal swap, for a position that is not done. It is given no key, so it knows no more than a
// player of what will fall: the higher levels sample refills of their own, and take the average.
[[nodiscard]] match3::Swap choose_swap(const match3::Setup& setup, const match3::Position& position,
                                       const Effort& effort);

}  // namespace inarow::bots
