#pragma once

#include "tests/simulation/simulator/model.hpp"

namespace inarow::simulation {

// The real SQLite store, in memory, behind the faults. It outlives crashes.
class Database final : public store::Store {
 public:
  Database(Environment& env, Model& model);

  std::vector<store::Outcome> commit(std::span<const store::Transaction> batch) override;
  store::Reader& reader() override;
  std::optional<store::OpenLog> open_log(const std::string& match) override {
    return real_->open_log(match);
  }

 private:
  std::vector<store::Outcome> write(std::span<const store::Transaction> batch);
  [[nodiscard]] std::vector<store::Transaction> with_bug(std::span<const store::Transaction> batch);

  Environment& env_;
  Model& model_;
  std::unique_ptr<store::Store> real_;
  int failures_left_ = 0;
};

}  // namespace inarow::simulation
