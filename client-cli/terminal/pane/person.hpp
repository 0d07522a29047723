#pragma once

#include <optional>
#include <string>

#include "protocol/codec/field.hpp"

namespace inarow::terminal {

inline constexpr int max_rating = 1'000'000;  // Far above what a server sends.

struct Rating {
  int value = 0;
  bool provisional = false;
};

struct Person {
  std::string id;
  std::string name;  // For a deleted player, words that say so.
  bool guest = false;
  std::optional<Rating> rating;
  std::optional<int> change;
  bool bot = false;
  bool built_in = false;  // The server's own bot, whose name then says so.
};

// These throw BadInput.
[[nodiscard]] Rating read_rating(const Field& rating);
[[nodiscard]] Person read_player(const Field& player);
// From a seat, a seek, a chat line or anything else that has a `player`, and perhaps their
// `rating`.
[[nodiscard]] Person read_person(const Field& holder);

// "1500", or "1500?" while it is provisional.
[[nodiscard]] std::string rating_text(Rating rating);
// "+12", "-12" or "+0".
[[nodiscard]] std::string change_text(int change);
// "guest", "BOT", "1512 +12", or nothing.
[[nodiscard]] std::string status_tag(const Person& person);
// Cut to `width`, unless that would lose the computer's level.
[[nodiscard]] std::string short_name(const Person& person, int width);
// "player1 (guest)". Only the name is cut to `width`, so a long one can't push the mark out of
// sight.
[[nodiscard]] std::string titled(const Person& person, int width);

}  // namespace inarow::terminal
