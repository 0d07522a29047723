#include <gtest/gtest.h>

#include <iostream>
#include <map>

#include "tests/common/tournament/basic_rules.hpp"
#include "tests/common/tournament/events.hpp"
#include "tests/support/shared_data.hpp"

namespace inarow::tournament {
namespace {

Round add_recorded_round(History& history, const Json& recorded) {
  static const std::map<std::string, Outcome> outcomes{{"1-0", Outcome::first_won},
                                                       {"0-1", Outcome::second_won},
                                                       {"draw", Outcome::draw},
                                                       {"+-", Outcome::first_won_by_forfeit},
                                                       {"-+", Outcome::second_won_by_forfeit},
                                                       {"--", Outcome::both_forfeited}};
  Round round;
  std::vector<Played> games;
  for (const Json& game : recorded["games"]) {
    games.push_back(
        {game[0].get<int>(), game[1].get<int>(), outcomes.at(game[2].get<std::string>())});
    round.pairings.push_back({games.back().first, games.back().second});
  }
  if (!recorded["bye"].is_null()) round.bye = recorded["bye"].get<int>();
  add_round(history, games, round.bye);
  return round;
}

TEST(SwissReference, EveryRoundIsLegalAndNearlyAllKeepScoresAsCloseAsTheDutchSystem) {
  const auto events = testing::shared_lines("swiss.jsonl");
  if (events.empty()) GTEST_SKIP() << "../shared/data/swiss.jsonl is absent";
  int rounds = 0;
  int as_close = 0;
  for (int line = 0; const Json& event : events) {
    ++line;
    History history{.ratings = event["ratings"].get<std::vector<int>>()};
    for (const Json& recorded : event["rounds"]) {
      const History before = history;
      const Round theirs = add_recorded_round(history, recorded);
      SCOPED_TRACE("line " + std::to_string(line) + ", round " + std::to_string(history.rounds));
      const auto ours = pair_swiss(before, players_of(theirs));

      ASSERT_TRUE(ours);
      EXPECT_EQ(players_of(*ours), players_of(theirs));
      const Arbiter arbiter(before);
      EXPECT_EQ(arbiter.judge(*ours).broken_rules(), 0);
      ++rounds;
      if (arbiter.judge(*ours).squared_differences <= arbiter.judge(theirs).squared_differences) {
        ++as_close;
      }
    }
  }
  std::cout << as_close << " of " << rounds << " rounds keep scores as close\n";
  EXPECT_GE(as_close * 100, rounds * 95);
}

}  // namespace
}  // namespace inarow::tournament
