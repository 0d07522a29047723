#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <cstdint>

namespace inarow::load {

using Micros = std::chrono::microseconds;

// Any number of times in fixed memory. A percentile is at most 1% too high, and never too low.
class Latencies {
 public:
  void add(Micros time) {
    const auto micros = static_cast<double>(std::max(time, Micros{1}).count());
    const auto bucket = static_cast<std::size_t>(std::log(micros) / std::log(bucket_ratio));
    ++buckets_[std::min(bucket, buckets_.size() - 1)];
    ++count_;
    longest_ = std::max(longest_, time);
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }
  // The least time that `share` of all do not exceed. 0 if there are none.
  [[nodiscard]] Micros percentile(double share) const {
    const auto rank = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
    std::uint64_t seen = 0;
    for (std::size_t bucket = 0; bucket + 1 < buckets_.size(); ++bucket) {
      if ((seen += buckets_[bucket]) < rank) continue;
      const double top = std::pow(bucket_ratio, static_cast<double>(bucket + 1));
      return std::min(Micros{static_cast<Micros::rep>(top)}, longest_);
    }
    return longest_;
  }

 private:
  static constexpr double bucket_ratio = 1.01;

  std::array<std::uint64_t, 2600> buckets_{};  // From 1 µs to two days.
  std::uint64_t count_ = 0;
  Micros longest_{0};
};

}  // namespace inarow::load
