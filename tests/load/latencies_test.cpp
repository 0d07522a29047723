#include "client-cli/load/latencies.hpp"

#include <gtest/gtest.h>

namespace inarow::load {
namespace {

TEST(Latencies, APercentileIsNeverLowAndAtMostOnePercentHigh) {
  Latencies times;
  for (int i = 1; i <= 1000; ++i) times.add(Micros{i * i * i});
  for (const int rank : {1, 2, 125, 500, 750, 875}) {
    const auto exact = static_cast<double>(rank) * rank * rank;
    const auto found = static_cast<double>(times.percentile((rank - 0.5) / 1000).count());
    EXPECT_GE(found, exact);
    EXPECT_LE(found, exact * 1.01);
  }
  EXPECT_EQ(times.percentile(1), Micros{1'000'000'000});
}

TEST(Latencies, TimesBeyondItsRangeAreKept) {
  Latencies times;
  EXPECT_EQ(times.percentile(0.5), Micros{0});
  times.add(Micros{0});
  times.add(std::chrono::days{30});
  EXPECT_LE(times.percentile(0.5), Micros{1});
  EXPECT_EQ(times.percentile(1), std::chrono::days{30});
}

}  // namespace
}  // namespace inarow::load
