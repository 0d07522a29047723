#pragma once

#include "client-cli/commands/visit.hpp"

namespace inarow::cli {

// `who` has a `player` or a `name`, or neither for oneself. Both throw Declined.
void show_profile(Visit& visit, const Json& who);
void show_leaderboards(Visit& visit, const Ranking& first);

}  // namespace inarow::cli
