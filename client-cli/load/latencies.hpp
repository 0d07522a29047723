#pragma once

#include <array>
#include <chrono>
#include <cstdint>

namespace inarow::load {

using Micros = std::chrono::microseconds;

// Any number of times in fixed memory. A percentile is at most 1% too high, and never too low.
class Latencies {
 public:
  void add(Micros time);

  [[nodiscard]] std::uint64_t count() const { return count_; }
  // The least time that `share` of all do not exceed. 0 if there are none.
  [[nodiscard]] Micros percentile(double share) const;

 private:
  std::array<std::uint64_t, 2600> buckets_{};  // From 1 µs to two days.
  std::uint64_t count_ = 0;
  Micros longest_{0};
};

}  // namespace inarow::load
