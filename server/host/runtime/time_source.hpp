#pragma once

#include <atomic>

#include "common/core/time.hpp"

namespace inarow::host {

class TimeSource {
 public:
  virtual ~TimeSource() = default;
  [[nodiscard]] virtual Instant now() const = 0;
};

// The time of day as it was when this was made, carried on by the monotonic clock: setting the
// system's clock neither gives a player time nor takes any.
class SteadyTime final : public TimeSource {
 public:
  [[nodiscard]] Instant now() const override {
    return start_ + std::chrono::floor<Millis>(std::chrono::steady_clock::now() - steady_start_);
  }

 private:
  Instant start_ = std::chrono::floor<Millis>(std::chrono::system_clock::now());
  std::chrono::steady_clock::time_point steady_start_ = std::chrono::steady_clock::now();
};

// Moves only when told to.
class TestTime final : public TimeSource {
 public:
  explicit TestTime(Instant start) : now_(start.time_since_epoch().count()) {}
  [[nodiscard]] Instant now() const override { return Instant{Millis{now_.load()}}; }
  void advance(Millis by) { now_ += by.count(); }

 private:
  std::atomic<Millis::rep> now_;
};

}  // namespace inarow::host
