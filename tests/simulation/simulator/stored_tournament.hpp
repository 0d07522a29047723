#pragma once

#include <set>

#include "server/match/match.hpp"
#include "tests/simulation/simulator/environment.hpp"

namespace inarow::simulation {

class StoredMatch;
using StoredMatches = std::map<std::string, StoredMatch>;

// A tournament as the disk has it. It shares no code with server/tournament, and takes each result
// from the match itself, not from what the tournament was told.
class StoredTournament {
 public:
  struct Game {
    int round = 0;
    Json seats;
    Millis delay{};
    Instant paired_at;
    bool walkover = false;
    bool reported = false;
    Json result;  // As it counts.
    std::vector<Json> rulings;
  };

  StoredTournament(Environment& env, std::string id, const StoredMatches& matches)
      : env_(env), id_(std::move(id)), matches_(matches) {}

  void append(Seq seq, const Json& entry);
  // Once the model has the rest of the transaction.
  void check_pairings() const;

  [[nodiscard]] const Json& terms() const { return terms_; }
  [[nodiscard]] const std::string& organiser() const { return organiser_; }
  [[nodiscard]] bool finished() const { return status_ == "finished"; }
  [[nodiscard]] const std::map<std::string, Game>& games() const { return games_; }
  [[nodiscard]] bool has_had(const std::string& player) const { return ever_.contains(player); }
  // The matches that are dealt from the same secret as this one, which is among them.
  [[nodiscard]] std::vector<std::string> dealt_with(const std::string& match) const;
  // After each entry, in the form of table_of().
  [[nodiscard]] const std::vector<Json>& tables() const { return tables_; }

 private:
  void apply(const Json& event);
  void pair(const Json& event);
  void report(const std::string& match);
  [[nodiscard]] Json table() const;

  Environment& env_;
  std::string id_;
  const StoredMatches& matches_;
  Json terms_;
  std::string organiser_;
  std::string status_ = "waiting";
  int round_ = 0;
  Instant last_at_;
  std::map<std::string, std::string> players_;  // To their statuses.
  std::set<std::string> ever_;
  std::multiset<std::string> byes_;
  std::map<std::string, Game> games_;
  std::vector<Json> tables_;
};

// Of a tournament's state: its status, each player's score and status, and each game's result.
[[nodiscard]] Json table_of(const Json& state);

}  // namespace inarow::simulation
