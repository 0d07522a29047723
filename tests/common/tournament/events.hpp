#pragma once

#include <numeric>
#include <random>
#include <vector>

#include "common/tournament/pairing.hpp"

namespace inarow::tournament {

// Entrant 0 has the highest rating, and so on down.
inline History event_of(int players) {
  History history;
  for (int player = 0; player < players; ++player) history.ratings.push_back(3000 - player);
  return history;
}

inline std::vector<Entrant> everybody(const History& history) {
  std::vector<Entrant> players(history.ratings.size());
  std::iota(players.begin(), players.end(), 0);
  return players;
}

struct Played {
  Entrant first = 0;
  Entrant second = 0;
  Outcome outcome = Outcome::draw;
};

inline void add_round(History& history, const std::vector<Played>& games,
                      std::optional<Entrant> bye = std::nullopt) {
  ++history.rounds;
  for (const auto& [first, second, outcome] : games) {
    history.games.push_back({history.rounds, {first, second}, outcome});
  }
  if (bye) history.byes.push_back({history.rounds, *bye});
}

// Percentages of games. The second mover wins the rest.
struct Odds {
  unsigned first_won = 45;
  unsigned draw = 10;
  unsigned forfeit = 6;
};

inline Outcome random_outcome(std::mt19937& random, Odds odds) {
  const auto roll = random() % 100;
  if (roll < odds.first_won) return Outcome::first_won;
  if (roll < odds.first_won + odds.draw) return Outcome::draw;
  if (roll >= odds.first_won + odds.draw + odds.forfeit) return Outcome::second_won;
  if (roll % 3 == 0) return Outcome::both_forfeited;
  return roll % 3 == 1 ? Outcome::first_won_by_forfeit : Outcome::second_won_by_forfeit;
}

inline void play(History& history, const Round& round, std::mt19937& random, Odds odds = {}) {
  std::vector<Played> games;
  games.reserve(round.pairings.size());
  for (const auto& [first, second] : round.pairings) {
    games.push_back({first, second, random_outcome(random, odds)});
  }
  add_round(history, games, round.bye);
}

}  // namespace inarow::tournament
