#pragma once

#include "client-cli/commands/context.hpp"

namespace inarow::cli {

// Plays puzzles until the user leaves. `first` has the fields of a `puzzle` request. Throws
// Declined.
void show_puzzles(Context& context, Json first);

}  // namespace inarow::cli
