#pragma once

#include <map>

#include "server/host/players/transact.hpp"
#include "server/review/engine_use.hpp"
#include "server/store/features/rated_games.hpp"

// From reviews to cases.
namespace inarow::host {

// How long a report's evidence is kept, and a case of the review's after it is closed. Older games
// are not judged, so those of a closed case never come up again.
inline constexpr Millis evidence_life = std::chrono::days{90};

struct ReviewedMatch {
  std::string match;
  std::map<std::string, review::GameReview> by_player;  // Empty if its log does not load.
  bool given_up = false;                                // It was decided off the board.
};

// Stores the review, and opens a case for each player whose latest games call for one. It has no
// writes if the match has been reviewed already.
[[nodiscard]] Plan plan_findings(store::Reader& reader, const ReviewedMatch& reviewed, Instant now);

// As a moderator is shown it. Its `rival` is only an id.
[[nodiscard]] Json rated_game_view(const store::RatedGame& game);

}  // namespace inarow::host
