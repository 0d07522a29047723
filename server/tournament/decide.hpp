#pragma once

#include <functional>
#include <span>

#include "protocol/codec/refusal.hpp"
#include "server/tournament/tournament.hpp"

// All that can happen to a tournament. Each is a pure function from the tournament as it stands to
// the events that would follow, which may be none, or to a refusal.
namespace inarow::tournament {

using Events = std::vector<Json>;

[[nodiscard]] Json created(const wire::TournamentTerms& terms, const games::Traits& traits,
                           const std::string& organiser, const std::string& passcode_hash);
[[nodiscard]] Json ended(std::string_view reason);

[[nodiscard]] OrRefusal<Events> enter(const Tournament& tournament, const Player& player,
                                      int rating, Instant now);
[[nodiscard]] Events leave(const Tournament& tournament, const std::string& player);
// For an entrant or an organiser who is banned or deleted.
[[nodiscard]] Events lose(const Tournament& tournament, const std::string& player);
// The match has ended.
[[nodiscard]] Events report(const Tournament& tournament, const std::string& match,
                            const Json& result);
// An organiser's command, whose `player` is an id. One that starts a round has no events yet: it is
// for pair().
[[nodiscard]] OrRefusal<Events> direct(const Tournament& tournament, const wire::Direct& command);

// Rounds

// Those whom the next pairing is for. In an arena they are the ones with no game, longest waiting
// first, and none who was paired after `rested_since`.
[[nodiscard]] std::vector<Entrant> available(const Tournament& tournament, Instant rested_since);
// Starts the event or its next round, or ends it if that can't be. `new_id` names each match.
[[nodiscard]] Events pair(const Tournament& tournament, std::span<const Entrant> present,
                          Instant now, const std::function<std::string()>& new_id);

// What time alone will bring about, but for an arena's pairings after its start.
struct Due {
  Instant at;
  std::string_view end;  // The reason for which it ends. Empty if a round starts.
};
[[nodiscard]] std::optional<Due> next_due(const Tournament& tournament);
// Whether an arena that has started still pairs.
[[nodiscard]] bool is_open_arena(const Tournament& tournament, Instant now);

}  // namespace inarow::tournament
