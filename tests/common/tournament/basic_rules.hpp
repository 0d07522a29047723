#pragma once

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "common/tournament/pairing.hpp"
#include "common/tournament/standings.hpp"

namespace inarow::tournament {

// What a round does wrong, the gravest first.
struct Faults {
  int repeats = 0;
  int second_byes = 0;
  int colour_breaches = 0;
  double bye_score = 0;
  double squared_differences = 0;

  auto operator<=>(const Faults&) const = default;
  [[nodiscard]] int broken_rules() const { return repeats + second_byes + colour_breaches; }
};

// Judges the next round by FIDE's basic rules, and shares no code with the pairing.
class Arbiter {
 public:
  explicit Arbiter(const History& history) : cards_(history.ratings.size()) {
    for (const Standing& row : standings(history, System::swiss)) {
      cards_[row.player].score = row.score;
    }
    for (const Bye& bye : history.byes) cards_[bye.player].had_free_point = true;
    for (const Game& game : history.games) record(game);
  }

  [[nodiscard]] Faults judge(const Round& round) const {
    Faults faults;
    for (const auto& [first, second] : round.pairings) {
      if (cards_[first].opponents.contains(second)) ++faults.repeats;
      if (is_breach(cards_[first].colours, 'x')) ++faults.colour_breaches;
      if (is_breach(cards_[second].colours, 'o')) ++faults.colour_breaches;
      const double difference = cards_[first].score - cards_[second].score;
      faults.squared_differences += difference * difference;
    }
    if (round.bye) {
      faults.second_byes = cards_[*round.bye].had_free_point ? 1 : 0;
      faults.bye_score = cards_[*round.bye].score;
    }
    return faults;
  }

 private:
  struct Card {
    double score = 0;
    bool had_free_point = false;
    std::string colours;
    std::set<Entrant> opponents;
  };

  static bool is_breach(const std::string& colours, char next) {
    const auto same = std::ranges::count(colours, next) + 1;
    const auto other = std::ssize(colours) + 1 - same;
    return same - other > 2 || colours.ends_with(std::string(2, next));
  }

  void record(const Game& game) {
    Card& first = cards_[game.players.first];
    Card& second = cards_[game.players.second];
    if (game.outcome == Outcome::first_won_by_forfeit) {
      first.had_free_point = true;
    } else if (game.outcome == Outcome::second_won_by_forfeit) {
      second.had_free_point = true;
    } else if (game.outcome != Outcome::both_forfeited) {
      first.colours += 'x';
      second.colours += 'o';
      first.opponents.insert(game.players.second);
      second.opponents.insert(game.players.first);
    }
  }

  std::vector<Card> cards_;
};

inline std::vector<Entrant> players_of(const Round& round) {
  std::vector<Entrant> players;
  for (const auto& [first, second] : round.pairings) players.insert(players.end(), {first, second});
  if (round.bye) players.push_back(*round.bye);
  std::ranges::sort(players);
  return players;
}

}  // namespace inarow::tournament
