#pragma once

#include <list>
#include <map>
#include <set>

#include "client-cli/load/worker.hpp"

namespace inarow::load {

// One tournament: its organiser, who starts each round as the last ends, and its players, who
// follow the standings and their own topics. Each game that they are given goes to a Worker.
class Tournament final : Client::Owner {
 public:
  using Play = std::function<void(Worker::Game game)>;

  Tournament(RunState& run, Play play);

  // Enters more players, as the ramp allows, and moves the event on.
  void tick(bool stopping);
  // While games are in play, their workers see to it that time is not lost.
  void check_timeouts(bool has_games);
  // Also if it has failed, which the stats then say.
  [[nodiscard]] bool done() const { return done_; }

 private:
  void advanced(const Client& client, bool by_patch) override;
  void lost_connection() override {}
  void failed(const std::string& cause) override;

  void create();
  void enter_next();
  void direct(std::string_view command, int round);
  void find_games(const Client& player);
  void close();

  RunState& run_;
  Play play_;
  Client organiser_;
  std::list<Client> players_;
  std::map<std::string, std::string> tokens_;  // By id, of those who have entered.
  std::set<std::string> played_;
  std::string id_;
  client::Moment waiting_since_;
  int round_asked_ = 0;
  bool directing_ = false;
  bool done_ = false;
};

}  // namespace inarow::load
