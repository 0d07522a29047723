#pragma once

#include "tests/simulation/world/ledger.hpp"

namespace inarow::simulation {

// The real SQLite store, in memory, behind the weather. It outlives crashes.
class Disk final : public store::Store {
 public:
  Disk(Stage& stage, Ledger& ledger);

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override;
  store::Reader& reader() override;
  std::optional<store::OpenLog> open_log(const std::string& match) override {
    return real_->open_log(match);
  }

 private:
  std::vector<store::Outcome> write(std::span<const store::Transaction> batch);
  [[nodiscard]] std::vector<store::Transaction> sabotaged(
      std::span<const store::Transaction> batch);

  Stage& stage_;
  Ledger& ledger_;
  std::unique_ptr<store::Store> real_;
  int failures_left_ = 0;
};

}  // namespace inarow::simulation
