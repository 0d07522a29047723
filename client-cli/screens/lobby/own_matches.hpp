#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/pane/person.hpp"

namespace inarow::terminal {

// One of the `matches` of the topic "me".
struct OwnMatch {
  std::string id;
  std::optional<Person> rival;  // Empty for a solo game, an invitation, or two at one keyboard.
  bool playing = false;
  bool finished = false;
  bool your_turn = false;  // Only against a rival.
  bool correspondence = false;
  std::string rival_offer;  // Its kind, or "".
  std::optional<Instant> deadline;
  Instant created_at;
  std::string state;  // Such as "your turn, draw offered".
  std::string terms;
  std::string tournament;  // Or "".

  [[nodiscard]] std::vector<std::string> cells(Instant now) const;
};

// Those in which it is your turn come first, the nearest deadline before the others. Then the
// finished ones, and the rest, newest first. Throws BadInput.
[[nodiscard]] std::vector<OwnMatch> read_own_matches(const client::Session& session);

// The newest unfinished match in which the player plays this level alone. Throws BadInput.
[[nodiscard]] std::optional<std::string> unfinished_level(const client::Session& session,
                                                          const std::string& level);

// The tournament games in play that a player must attend now: not those at days per move. Throws
// BadInput.
[[nodiscard]] std::vector<std::string> live_event_games(const client::Session& session);

// "2d 4h left".
[[nodiscard]] std::string left_text(Instant deadline, Instant now);

}  // namespace inarow::terminal
