#include "common/tournament/standings.hpp"

#include <gmock/gmock.h>

#include "tests/common/tournament/events.hpp"

namespace inarow::tournament {
namespace {

using enum Outcome;
using ::testing::ElementsAre;

std::vector<Entrant> order(const History& history, System system) {
  std::vector<Entrant> players;
  for (const Standing& row : standings(history, system)) players.push_back(row.player);
  return players;
}

Standing row_of(Entrant player, const History& history, System system) {
  const auto table = standings(history, system);
  return *std::ranges::find(table, player, &Standing::player);
}

TEST(Standings, RatingAndThenOrderOfEntryBreakTheLastTies) {
  EXPECT_THAT(order({.ratings = {1500, 1600, 1500}}, System::swiss), ElementsAre(1, 0, 2));
}

TEST(Standings, BuchholzAddsTheOpponentsScoresAndSonnebornBergerWeighsThemByTheResult) {
  History history = event_of(4);
  add_round(history, {{0, 2, first_won}, {3, 1, draw}});
  add_round(history, {{1, 0, draw}, {2, 3, first_won}});

  // Player, rank, score, Buchholz, Sonneborn-Berger, played, wins.
  EXPECT_THAT(standings(history, System::swiss),
              ElementsAre(Standing{0, 1, 1.5, 2, 1.5, 2, 1}, Standing{1, 2, 1, 2, 1, 2, 0},
                          Standing{2, 3, 1, 2, 0.5, 2, 1}, Standing{3, 4, 0.5, 2, 0.5, 2, 0}));
}

TEST(Standings, OnlyASwissIsOrderedByBuchholz) {
  History history = event_of(4);
  add_round(history, {{0, 2, first_won}, {1, 3, first_won}});
  add_round(history, {{1, 0, first_won}});

  EXPECT_THAT(order(history, System::swiss), ElementsAre(1, 0, 3, 2));
  EXPECT_THAT(order(history, System::arena), ElementsAre(1, 0, 2, 3));
}

TEST(Standings, OnlyARoundRobinIsOrderedByWins) {
  History history = event_of(3);
  add_round(history, {{0, 2, first_won_by_forfeit}});
  add_round(history, {{1, 2, first_won}});

  EXPECT_THAT(order(history, System::round_robin), ElementsAre(1, 0, 2));
  EXPECT_THAT(order(history, System::arena), ElementsAre(0, 1, 2));
}

TEST(Standings, AGameThatIsBeingPlayedCountsForNothing) {
  History history = event_of(3);
  add_round(history, {{0, 1, first_won}}, 2);
  add_round(history, {{2, 0, playing}}, 1);

  EXPECT_EQ(row_of(0, history, System::swiss), (Standing{0, 2, 1, 1, 1, 1, 1}));
}

TEST(Standings, AByeScoresOnlyInASwiss) {
  History history = event_of(3);
  add_round(history, {{0, 1, draw}}, 2);

  EXPECT_EQ(row_of(2, history, System::swiss).score, 1);
  EXPECT_EQ(row_of(2, history, System::round_robin).score, 0);
}

TEST(Standings, AnUnplayedSwissRoundIsAGameAgainstOnesOwnScore) {
  History history = event_of(2);
  add_round(history, {}, 0);
  add_round(history, {{0, 1, first_won_by_forfeit}});
  add_round(history, {{0, 1, both_forfeited}});
  add_round(history, {});

  EXPECT_EQ(row_of(0, history, System::swiss), (Standing{0, 1, 2, 4 * 2, 2 * 2, 0, 0}));
}

TEST(Standings, InARoundRobinAForfeitIsAGameAgainstTheRealOpponent) {
  History history = event_of(3);
  add_round(history, {{1, 2, draw}}, 0);
  add_round(history, {{0, 1, first_won_by_forfeit}}, 2);

  EXPECT_EQ(row_of(0, history, System::round_robin).sonneborn_berger, 0.5);
}

}  // namespace
}  // namespace inarow::tournament
