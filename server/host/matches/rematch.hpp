#pragma once

#include "server/host/matches/services.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/players/transact.hpp"
#include "server/match/decide.hpp"

namespace inarow::host {

// The effects of a decision that offers or starts a rematch; of any other, none. `actor` must be
// set for those two.
[[nodiscard]] OrRefusal<Plan> plan_rematch(const MatchServices& services, const std::string& id,
                                           const match::Match& match,
                                           const match::Decision& decision,
                                           const std::optional<PlayerStatus>& actor);

}  // namespace inarow::host
