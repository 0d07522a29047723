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
  // The server is stopping: answer what has been asked, then close.
  virtual void wind_down() = 0;
};

// Knows the connections of a thread, and checks their deadlines in one coarse sweep: a timer for
// each operation would cost nearly as much as the operation.
class Watchdog {
 public:
  void watch(std::shared_ptr<Watched> connection) {
    // Else a flood of short connections would pile up for as long as a sweep is away.
    if (watched_.size() >= prune_at_) prune();
    watched_.push_back(std::move(connection));
  }

  void sweep() {
    prune();
    const auto now = Steady::now();
    for (const auto& connection : watched_) connection->check_deadlines(now);
  }

  void wind_down() {
    for (const auto& connection : watched_) connection->wind_down();
  }

 private:
  void prune() {
    std::erase_if(watched_, [](const auto& connection) { return connection->is_closed(); });
    prune_at_ = 64 + 2 * watched_.size();
  }

  std::vector<std::shared_ptr<Watched>> watched_;
  std::size_t prune_at_ = 0;
};

}  // namespace inarow::net
