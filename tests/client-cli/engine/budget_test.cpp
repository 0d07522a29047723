#include "client-cli/engine/budget.hpp"

#include <gtest/gtest.h>

namespace inarow::engine {
namespace {

using namespace std::chrono_literals;
using games::TimeControl;

TEST(Budget, FollowsTheClockUnlessTheUserAllowsLess) {
  EXPECT_EQ(budget_for({}, {}, {}), Budget{5s});
  EXPECT_EQ(budget_for({}, {}, 40s), Budget{40s});
  EXPECT_EQ(budget_for(TimeControl{5min, 3s}, 30'500ms, {}), (Budget{5s, 5min, 30s}));
  EXPECT_EQ(budget_for(TimeControl{5min, 3s}, 30'500ms, 1s), (Budget{1s, 5min, 30s}));
  EXPECT_EQ(budget_for(TimeControl{30s, 0s, true}, 30s, {}), Budget{29'500ms});
  EXPECT_EQ(budget_for(TimeControl{720h, 0s, true, true}, 720h, {}), Budget{5s});
}

TEST(Budget, NeverSpendsAnIncrementThatHasYetToCome) {
  EXPECT_EQ(budget_for(TimeControl{1min, 30s}, 400ms, 10s).turn, 300ms);
}

}  // namespace
}  // namespace inarow::engine
