#pragma once

#include <algorithm>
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

// Knows the connections of a thread, and checks their deadlines in a coarse sweep: a timer for
// each operation would cost nearly as much as the operation. The sweep comes in parts, or the
// thousands of pings that fall due in one would hold up every move.
class Watchdog {
 public:
  void watch(std::shared_ptr<Watched> connection) {
    // Else a flood of short connections would pile up for as long as a sweep is away.
    if (watched_.size() >= prune_at_) prune();
    watched_.push_back(std::move(connection));
  }

  static constexpr int parts = 40;

  void sweep_part() {
    if (parts_left_ == 0) {
      prune();
      parts_left_ = parts;
      next_ = 0;
    }
    const std::size_t left = watched_.size() - std::min(next_, watched_.size());
    const std::size_t end = next_ + (left + parts_left_ - 1) / parts_left_;
    --parts_left_;
    const auto now = Steady::now();
    for (; next_ < end; ++next_) {
      if (!watched_[next_]->is_closed()) watched_[next_]->check_deadlines(now);
    }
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
  std::size_t next_ = 0;  // A pruning in mid-sweep may put some checks off until the next.
  std::size_t parts_left_ = 0;
};

}  // namespace inarow::net
