#pragma once

#include <string>
#include <vector>

#include "client-cli/connection/session.hpp"
#include "client-cli/screens/lobby/listing.hpp"

// A tournament in a few words. All throw BadInput.
namespace inarow::terminal {

// "Swiss of 5, Renju 10+5, rated, by player1".
[[nodiscard]] std::string event_terms(const Field& state);
// "Round 2 of 5 starts in 0:30."
[[nodiscard]] std::string event_stage(const Field& state, Instant now);

enum class Finished { dropped, kept };

// The public ones and the player's own, from the topics "lobby" and "me".
[[nodiscard]] std::vector<LobbyEntry> event_entries(const client::Session& session,
                                                    Finished finished);

[[nodiscard]] std::string event_refusal(const client::Refused& refused);

}  // namespace inarow::terminal
