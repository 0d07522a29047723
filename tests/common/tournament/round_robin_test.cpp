#include <gmock/gmock.h>

#include "tests/common/tournament/basic_rules.hpp"
#include "tests/common/tournament/events.hpp"

namespace inarow::tournament {
namespace {

// A cycle as FIDE prints it, with the players numbered from 1.
std::vector<std::string> berger_table(int size) {
  std::vector<Entrant> players(size);
  std::iota(players.begin(), players.end(), 1);
  std::vector<std::string> rows;
  for (int number = 1; number <= rounds_per_cycle(size); ++number) {
    const Round round = pair_round_robin(players, number);
    std::string row = round.bye ? " (" + std::to_string(*round.bye) + ")" : "";
    for (const auto& [first, second] : round.pairings) {
      row += " " + std::to_string(first) + "-" + std::to_string(second);
    }
    rows.push_back(row.substr(1));
  }
  return rows;
}

TEST(RoundRobin, FourAndSixPlayersFollowFidesTables) {
  EXPECT_THAT(berger_table(4), ::testing::ElementsAre("1-4 2-3", "4-3 1-2", "2-4 3-1"));
  EXPECT_THAT(berger_table(6), ::testing::ElementsAre("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5",
                                                      "6-5 1-4 2-3", "3-6 4-2 5-1"));
}

TEST(RoundRobin, InAnOddFieldWhoeverWouldMeetTheMissingPlayerSitsOut) {
  EXPECT_THAT(berger_table(3), ::testing::ElementsAre("(1) 2-3", "(3) 1-2", "(2) 3-1"));
}

TEST(RoundRobin, OnePlayerHasNoRounds) {
  EXPECT_EQ(rounds_per_cycle(1), 0);
  EXPECT_TRUE(pair_round_robin(std::vector{0}, 1).pairings.empty());
}

TEST(RoundRobin, TwoCyclesGiveEachPairBothColoursAndNobodyThreeOfAColourRunning) {
  for (int size = 2; size <= 21; ++size) {
    SCOPED_TRACE(std::to_string(size) + " players");
    std::mt19937 random(size);
    History history = event_of(size);
    std::set<std::pair<Entrant, Entrant>> games;
    while (history.rounds < 2 * rounds_per_cycle(size)) {
      const Round round = pair_round_robin(everybody(history), history.rounds + 1);
      const Faults faults = Arbiter(history).judge(round);

      EXPECT_EQ(players_of(round), everybody(history));
      EXPECT_EQ(faults.colour_breaches, 0);
      EXPECT_EQ(faults.repeats, history.rounds < rounds_per_cycle(size) ? 0 : size / 2);
      for (const auto& [first, second] : round.pairings) games.emplace(first, second);
      play(history, round, random, {.forfeit = 0});
    }
    EXPECT_EQ(std::ssize(games), size * (size - 1));
  }
}

}  // namespace
}  // namespace inarow::tournament
