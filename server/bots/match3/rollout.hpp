#pragma once

#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"

namespace inarow::bots {

// What the position is worth, in points, after this legal swap and so many more by the hint.
[[nodiscard]] double rollout(const match3::Setup& setup, const match3::Key& key,
                             match3::Position position, match3::Swap swap, int more_swaps);

}  // namespace inarow::bots
