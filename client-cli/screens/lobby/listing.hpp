#pragma once

#include "client-cli/connection/fairness.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::terminal {

// A seek, or a game in play.
struct LobbyEntry {
  std::string id;
  bool is_seek = false;
  bool mine = false;
  bool rated = false;
  std::string player;  // The poster's id, or that of the first player who has a profile.
  std::int64_t at = 0;
  std::optional<client::Commitments> commitments;  // Of a game that is dealt from a secret.
  std::vector<std::string> cells;
};

// The state of the topic "lobby", as one player sees it.
struct Listing {
  int online = 0;
  int seeking = 0;
  int playing = 0;
  std::vector<LobbyEntry> seeks;  // Oldest first, as are the games: a new row then moves no other.
  std::vector<LobbyEntry> games;
};

// Throws BadInput.
[[nodiscard]] Listing read_listing(const Field& state, const std::string& me);

// For a pipe.
[[nodiscard]] std::vector<std::string> plain_lines(const Listing& listing);

}  // namespace inarow::terminal
