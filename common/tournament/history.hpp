#pragma once

#include <cstdint>
#include <vector>

namespace inarow::tournament {

enum class System : std::uint8_t { swiss, round_robin, arena };

// A player's place in History::ratings.
using Entrant = int;

struct Pairing {
  Entrant first = 0;  // Has seat 0, and so the first move.
  Entrant second = 0;

  bool operator==(const Pairing&) const = default;
};

enum class Outcome : std::uint8_t {
  playing,
  first_won,
  second_won,
  draw,
  first_won_by_forfeit,
  second_won_by_forfeit,
  both_forfeited,
};

struct Game {
  int round = 0;  // From 1. In an arena it only grows.
  Pairing players;
  Outcome outcome = Outcome::playing;
};

struct Bye {
  int round = 0;
  Entrant player = 0;
};

// All that pairings and standings depend on. A player with neither a game nor a bye in a round
// missed it.
struct History {
  std::vector<int> ratings;  // At entry.
  int rounds = 0;            // That have been paired.
  std::vector<Game> games;   // In the order of their pairing.
  std::vector<Bye> byes;
};

}  // namespace inarow::tournament
