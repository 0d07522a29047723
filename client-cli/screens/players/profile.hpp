#pragma once

#include <optional>
#include <string>
#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/pane/person.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::terminal {

struct PoolRecord {
  std::vector<std::string> cells;
  int games = 0;
  std::vector<int> chart;
};

struct PastGame {
  std::string match;
  std::vector<std::string> cells;
};

struct Profile {
  Person person;
  Instant since;
  std::vector<PoolRecord> pools;  // The most played first.
  std::vector<PastGame> games;
  Json next;  // The `before` of the next page of games, or null.
  bool takes_challenges = true;
};

// "won", "lost", "drew" or "void". Throws BadInput.
[[nodiscard]] std::string outcome_for(const Field& result, std::optional<Seat> seat);

// From the replies to `profile` and `history`. Both throw BadInput.
[[nodiscard]] Profile read_profile(const Field& reply);
void add_history(Profile& profile, const Field& reply);

// The games, below the ratings and the chart of one pool. It refers to `profile`.
[[nodiscard]] List profile_list(const Profile& profile, std::size_t pool);

// Adds the keys to challenge (c), follow (f), block (b) and report, or on one's own profile to turn
// challenges on or off (o), and a note of how things stand.
void add_relation(List& list, const Profile& profile, const client::Session& session);

}  // namespace inarow::terminal
