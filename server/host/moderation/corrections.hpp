#pragma once

#include <span>

#include "server/host/players/transact.hpp"
#include "server/store/features/rated_games.hpp"

namespace inarow::host {

// Has the plan put a notice in the player's own topic. `fields` go with its `kind`.
void notify(Plan& plan, const std::string& player, std::string_view kind, Json fields, Instant now);

enum class Correction {
  refund,  // Of points that were lost to a cheat.
  thrown,  // As if the games had not been played, so the deviation widens again too.
};

// Has the plan take back what those games did to their players' ratings, unless that has been done,
// and tell the players. Returns how many players that is.
int correct_ratings(Plan& plan, store::Reader& reader, std::span<const store::RatedGame> games,
                    Correction why, Instant now);

}  // namespace inarow::host
