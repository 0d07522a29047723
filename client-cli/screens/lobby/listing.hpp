#pragma once

#include <optional>
#include <string>
#include <vector>
#include "client-cli/connection/fairness.hpp"
#include "client-cli/connection/session.hpp"
#include "client-cli/terminal/pane/person.hpp"

namespace inarow::terminal {

// A row of the lobby.
struct LobbyEntry {
  enum class Kind {
    seek,
    game,
    challenge,
    own_match,
    ended_match,
    own_seek,
    closed_seek,
    followed,
    tournament
  };

  std::string id;
  Kind kind = Kind::seek;
  std::optional<Person> player;  // The other player, or the first of a game who has a profile.
  std::vector<std::string> cells;
  bool rated = false;
  bool urgent = false;   // It waits for the user.
  bool ticking = false;  // Its cells show a time.
  std::int64_t at = 0;
  std::optional<client::Commitments> commitments;  // Of a game that is dealt from a secret.
};

struct LobbySection {
  std::string title;
  std::vector<LobbyEntry> entries;  // Seeks and games are oldest first: a new row moves no other.
  std::string if_empty;
};

// The topics "me" and "lobby". Of the player's own sections, the empty ones are left out.
struct Listing {
  int online = 0;
  std::vector<LobbySection> sections;
};

// On a screen, where rows are few, the public lists leave out what the player's own have.
enum class Repeats { dropped, kept };

// Throws BadInput.
[[nodiscard]] Listing read_listing(const client::Session& session, Repeats repeats);

// For a pipe.
[[nodiscard]] std::vector<std::string> plain_lines(const Listing& listing);

}  // namespace inarow::terminal
