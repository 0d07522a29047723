#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace inarow::bots {

// Without `time_is_up`, the same position always gets the same answer.
struct SolverEffort {
  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();
  // Asked several times a millisecond.
  std::function<bool()> time_is_up = [] { return false; };
};

// Counts the nodes of all the searches that share one effort.
class Meter {
 public:
  explicit Meter(SolverEffort effort) : effort_(std::move(effort)) {}

  void count_node() {
    if (++nodes_ % 128 == 0 && effort_.time_is_up()) stopped_ = true;
  }
  [[nodiscard]] std::int64_t nodes() const { return nodes_; }
  [[nodiscard]] bool is_spent() const { return stopped_ || nodes_ >= effort_.nodes; }

 private:
  SolverEffort effort_;
  std::int64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace inarow::bots
