#pragma once

#include <list>

#include "client-cli/load/accounts.hpp"
#include "client-cli/load/table.hpp"

namespace inarow::load {

// A run of many tables, which goes on as the network does.
class Load {
 public:
  // `settings` must outlive it, and so must `history`, which may be null.
  Load(client::Network& network, const Settings& settings, History* history);

  void wind_up();
  [[nodiscard]] bool done() const { return !ticker_; }
  [[nodiscard]] const Tally& tally() const { return hall_.tally; }

 private:
  void tick();
  void await_accounts();
  [[nodiscard]] bool wants_tables() const;

  Hall hall_;
  Registrar registrar_{hall_};
  client::Moment start_;
  client::Moment patience_checked_;
  bool winding_up_ = false;
  int opened_ = 0;
  std::list<Table> tables_;
  std::unique_ptr<client::Errand> ticker_;
};

}  // namespace inarow::load
