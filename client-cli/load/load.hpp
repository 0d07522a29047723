#pragma once

#include <list>

#include "client-cli/load/accounts.hpp"
#include "client-cli/load/tournament.hpp"

namespace inarow::load {

// A run of many workers, which goes on as the network does.
class Load {
 public:
  // `settings` must outlive it, and so must `history`, which may be null.
  Load(client::Network& network, const Settings& settings, History* history);

  void stop();
  [[nodiscard]] bool done() const { return !ticker_; }
  [[nodiscard]] const Stats& stats() const { return run_.stats; }

 private:
  void tick();
  void await_accounts();
  void play(const Worker::Game& game);
  [[nodiscard]] bool wants_workers() const;

  RunState run_;
  Registrar registrar_{run_};
  client::Moment start_;
  client::Moment timeouts_checked_;
  bool stopping_ = false;
  int opened_ = 0;
  std::list<Worker> workers_;
  std::optional<Tournament> tournament_;
  std::unique_ptr<client::AsyncHandle> ticker_;
};

}  // namespace inarow::load
