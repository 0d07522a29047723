#pragma once

#include "client-cli/load/line.hpp"

namespace inarow::load {

// Which of `accounts`, at least 2, sit at a table. The two differ, and where there are too few to
// go round, an account meets different rivals at its tables.
[[nodiscard]] std::array<std::size_t, 2> accounts_at(std::size_t table, std::size_t accounts);

// Registers the run's accounts into Hall::tokens. One at a time, since a server hashes passwords
// so; and once, since a token serves any number of connections.
class Registrar final : Line::Owner {
 public:
  explicit Registrar(Hall& hall);

  void check_patience();
  // Also if it has failed, which the tally then says.
  [[nodiscard]] bool done() const { return done_; }

 private:
  void advanced(const Line& /*line*/, bool /*by_patch*/) override {}
  void lost_connection() override {}
  void failed(const std::string& cause) override;

  void register_next();

  Hall& hall_;
  std::unique_ptr<Line> line_;
  std::unique_ptr<client::Errand> next_;
  client::Moment waiting_since_;
  bool done_ = false;
};

}  // namespace inarow::load
