#pragma once

#include "client-cli/load/client.hpp"

namespace inarow::load {

// Which of `accounts`, at least 2, a worker plays as. The two differ, and where there are too few
// to go round, an account meets different rivals in different workers.
[[nodiscard]] std::array<std::size_t, 2> accounts_of(std::size_t worker, std::size_t accounts);

// A `register` with a random name and password.
[[nodiscard]] Json new_account();

// Registers the run's accounts into RunState::tokens. One at a time, since a server hashes
// passwords so; and once, since a token serves any number of connections.
class Registrar final : Client::Owner {
 public:
  explicit Registrar(RunState& run);

  void check_timeouts();
  // Also if it has failed, which the stats then say.
  [[nodiscard]] bool done() const { return done_; }

 private:
  void advanced(const Client& /*client*/, bool /*by_patch*/) override {}
  void lost_connection() override {}
  void failed(const std::string& cause) override;

  void register_next();

  RunState& run_;
  std::unique_ptr<Client> client_;
  std::unique_ptr<client::AsyncHandle> next_;
  client::Moment waiting_since_;
  bool done_ = false;
};

}  // namespace inarow::load
