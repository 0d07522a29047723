#pragma once

#include "client-cli/commands/context.hpp"

namespace inarow::cli {

// `who` has a `player` or a `name`, or neither for oneself. Both throw Declined.
void show_profile(Context& context, const Json& who);
void show_leaderboards(Context& context, const LeaderboardFlags& first);

}  // namespace inarow::cli
