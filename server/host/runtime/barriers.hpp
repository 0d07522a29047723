#pragma once

#include <deque>
#include <mutex>

#include "server/host/runtime/executor.hpp"
#include "server/host/runtime/time_source.hpp"

namespace inarow::host {

// Waits for the work that began before a moment, and for all that it leads to, but for none that
// began later: so a wait ends on a busy server too. Each wait closes a span of time, and the work
// of a span shares a Cause. It must be held by a shared_ptr. Any thread may call it.
class Barriers : public std::enable_shared_from_this<Barriers> {
 public:
  static constexpr Millis longest_wait = std::chrono::seconds{10};

  explicit Barriers(const TimeSource& real_time) : time_(real_time) {}

  // For work that nothing else in this process has set off: a request, a message or a timer.
  [[nodiscard]] Cause begin();
  // `done` is called on `home`, with false if the wait has been too long.
  void wait(Executor& home, std::function<void(bool)> done);
  // Ends the waits that are over. Call it often, for those that are too long.
  void tick();

 private:
  struct Closed {
    std::weak_ptr<const std::uint64_t> span;
    Instant until;
    Executor* home = nullptr;
    std::function<void(bool)> done;  // Empty once it is answered.
  };

  const TimeSource& time_;
  std::mutex mutex_;
  std::deque<Closed> closed_;  // Oldest first.
  std::shared_ptr<const std::uint64_t> open_;
  std::uint64_t spans_ = 0;
};

}  // namespace inarow::host
