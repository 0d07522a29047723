#pragma once

#include <chrono>
#include <memory>
#include <vector>

namespace inarow::net {

using Steady = std::chrono::steady_clock;

class Watched {
 public:
  virtual ~Watched() = default;
  [[nodiscard]] virtual bool is_closed() const = 0;
  virtual void check_deadlines(Steady::time_point now) = 0;
};

// Owns the connections of a thread until they close, and checks their deadlines in one coarse
// sweep: a timer for each operation would cost nearly as much as the operation.
class Watchdog {
 public:
  void watch(std::shared_ptr<Watched> connection) { watched_.push_back(std::move(connection)); }

  void sweep() {
    std::erase_if(watched_, [](const auto& connection) { return connection->is_closed(); });
    const auto now = Steady::now();
    for (const auto& connection : watched_) connection->check_deadlines(now);
  }

 private:
  std::vector<std::shared_ptr<Watched>> watched_;
};

}  // namespace inarow::net
