#include "common/rating/glicko.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <random>

namespace inarow::rating {
namespace {

TEST(Glicko, GlickmansWorkedExampleHolds) {
  const std::array games{Game{{1400, 30}, 1}, Game{{1550, 100}, 0}, Game{{1700, 300}, 0}};
  const Rating after = rated({1500, 200, 0.06}, games);
  EXPECT_NEAR(after.value, 1464.05, 0.005);
  EXPECT_NEAR(after.deviation, 151.52, 0.005);
  EXPECT_NEAR(after.volatility, 0.059996, 0.0000005);
}

TEST(Glicko, IdlePeriodsWidenTheDeviationUpToANewcomers) {
  const Rating settled{1800, 50, 0.06};
  EXPECT_NEAR(rated(settled, {}).deviation, std::hypot(50, 0.06 * 173.7178), 1e-9);
  EXPECT_EQ(rested(settled, 100'000), (Rating{1800, 350, 0.06}));
  EXPECT_EQ(rested(settled, -1), settled);
}

TEST(Glicko, NoRunOfResultsTakesARatingOutOfBounds) {
  std::mt19937 random(1);
  for (const unsigned streak : {1U, 7U, 300U}) {
    Rating rating;
    for (unsigned i = 0; i < 3000; ++i) {
      const Rating opponent{static_cast<double>(random() % 20'000) - 8500,
                            static_cast<double>(30 + random() % 320)};
      const double score = i / streak % 2 == 0 ? 1 : 0;
      const Rating after = rated(rating, std::array{Game{opponent, score}});
      ASSERT_TRUE(score == 1 ? after.value >= rating.value : after.value <= rating.value);
      ASSERT_TRUE(after.deviation > 0 && after.deviation <= 350) << after.deviation;
      ASSERT_TRUE(after.volatility > 0 && after.volatility <= 0.1) << after.volatility;
      rating = after;
    }
  }
}

}  // namespace
}  // namespace inarow::rating
