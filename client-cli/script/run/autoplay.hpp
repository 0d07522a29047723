#pragma once

#include "protocol/codec/field.hpp"

namespace inarow::script {

// The action that the server would hint for this seat of a match-3 state. Asking for it would cost
// the game its place on a leaderboard. Throws BadInput.
[[nodiscard]] Json best_swap(const Field& state, int seat);

}  // namespace inarow::script
