#pragma once

#include "server/match/match.hpp"
#include "server/store/store.hpp"
#include "tests/simulation/simulator/environment.hpp"

namespace inarow::simulation {

class StoredMatch;

// Holds what reaches the disk to the rules of fair play. A request is planned a while before it
// is stored, so a start is held only to what was stored before the seek, offer or invitation behind
// it, or before its tournament's last entry.
class FairPlayChecker {
 public:
  FairPlayChecker(Environment& env, const std::map<std::string, StoredMatch>& matches)
      : env_(env), matches_(matches) {}

  // After the model has taken it in.
  void committed(const store::Transaction& transaction);

 private:
  using Tick = long;  // Counts transactions.

  struct Proposal {
    std::string player;
    Tick at = 0;
  };
  struct Seats {
    int balance = 0;
    Tick changed = 0;
  };
  struct Person {
    Tick committed_since = 0;  // What they proposed before then has given way to a live game.
    std::map<std::string, Seats> seats;
    std::vector<std::pair<Tick, Instant>> quits;
    std::map<Day, std::string> first_daily;
  };

  void check_entry(const std::string& id);
  void check_start(const std::string& id, Tick since);
  void check_pairing(const match::Match& match, Tick since);
  void count_seats(const match::Match& match, int games);
  void check_score(const std::string& id, const store::Write& write);

  Environment& env_;
  const std::map<std::string, StoredMatch>& matches_;
  Tick now_ = 0;
  std::map<std::string, Person> people_;
  std::map<std::string, Proposal> open_seeks_;
  std::map<std::string, Tick> last_entry_;  // By topic.
};

}  // namespace inarow::simulation
