#include <set>

#include "tests/server/puzzles/following.hpp"

namespace inarow::puzzles {
namespace {

TEST(BuiltInPuzzles, EachRuleHasManyFromEasyToHardAndNoTwoAreAlike) {
  std::set<std::string> ids;
  for (const Puzzle& puzzle : built_in()) EXPECT_TRUE(ids.insert(id_of(puzzle.settings)).second);
  for (const gomoku::Rule rule : {gomoku::Rule::freestyle, gomoku::Rule::renju}) {
    const auto count_between = [rule](int least, int most) {
      return std::ranges::count_if(built_in(), [&](const Puzzle& puzzle) {
        return puzzle.settings.rule == rule && puzzle.rating >= least && puzzle.rating <= most;
      });
    };
    EXPECT_GE(count_between(800, 2500), 500);
    for (int least = 800; least < 2400; least += 400)
      EXPECT_GE(count_between(least, least + 399), 50);
  }
}

TEST(BuiltInPuzzles, EveryOneIsProvedAndItsLinePlaysOutToAFive) {
  for (const Puzzle& puzzle : built_in()) {
    SCOPED_TRACE(id_of(puzzle.settings));
    ASSERT_FALSE(check_setup(puzzle.settings));
    const gomoku::Position position(puzzle.settings);
    const bots::Solution proved = bots::solve_for(position.next_stone(), position, {60'000});
    EXPECT_EQ(proved.outcome, bots::Outcome::win);
    EXPECT_TRUE(plays_out(position, proved));
  }
}

TEST(BuiltInPuzzles, FollowingTheSolutionSolvesASampleOfThem) {
  for (std::size_t i = 0; i < built_in().size(); i += 25) {
    SCOPED_TRACE(id_of(built_in()[i].settings));
    follow_solution(built_in()[i].settings);
  }
}

}  // namespace
}  // namespace inarow::puzzles
