#pragma once

#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"

namespace inarow::match3 {

// In points, for each step towards a goal.
inline constexpr Score worth_of_progress = 150;

// The move whose first step does most for the goals and the score; of equals, the lowest. It is
// given no key, so it cannot depend on tiles that have yet to fall. Empty if there is no move.
[[nodiscard]] std::optional<Swap> hint(const Setup& setup, const Position& position);

}  // namespace inarow::match3
