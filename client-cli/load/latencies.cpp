#include "client-cli/load/latencies.hpp"

#include <algorithm>
#include <cmath>

namespace inarow::load {
namespace {

constexpr double bucket_ratio = 1.01;

}  // namespace

void Latencies::add(Micros time) {
  const auto micros = static_cast<double>(std::max(time, Micros{1}).count());
  const auto bucket = static_cast<std::size_t>(std::log(micros) / std::log(bucket_ratio));
  ++buckets_[std::min(bucket, buckets_.size() - 1)];
  ++count_;
  longest_ = std::max(longest_, time);
}

Micros Latencies::percentile(double share) const {
  const auto rank = static_cast<std::uint64_t>(std::ceil(share * static_cast<double>(count_)));
  std::uint64_t seen = 0;
  for (std::size_t bucket = 0; bucket + 1 < buckets_.size(); ++bucket) {
    if ((seen += buckets_[bucket]) < rank) continue;
    const double top = std::pow(bucket_ratio, static_cast<double>(bucket + 1));
    return std::min(Micros{static_cast<Micros::rep>(top)}, longest_);
  }
  return longest_;
}

}  // namespace inarow::load
