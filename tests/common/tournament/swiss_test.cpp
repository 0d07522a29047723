#include <gmock/gmock.h>

#include "tests/common/tournament/basic_rules.hpp"
#include "tests/common/tournament/events.hpp"

namespace inarow::tournament {
namespace {

using enum Outcome;
using ::testing::ElementsAre;

Round next_round(const History& history, const std::vector<Entrant>& present) {
  return pair_swiss(history, present).value();
}

Round next_round(const History& history) { return next_round(history, everybody(history)); }

TEST(Swiss, TheTopHalfMeetsTheBottomHalfWithAlternatingColours) {
  const History history{.ratings = {1500, 1900, 1400, 1800, 1600, 1700}};

  EXPECT_THAT(next_round(history).pairings,
              ElementsAre(Pairing{1, 4}, Pairing{0, 3}, Pairing{5, 2}));
}

TEST(Swiss, WinnersMeetWinnersAndEverybodyChangesColour) {
  History history = event_of(4);
  add_round(history, {{0, 2, second_won}, {3, 1, first_won}});

  EXPECT_THAT(next_round(history).pairings, ElementsAre(Pairing{2, 3}, Pairing{1, 0}));
}

TEST(Swiss, OfTwoWithTheSameClaimTheHigherGetsTheColourThatIsDue) {
  History history = event_of(4);
  add_round(history, {{0, 2, first_won}, {1, 3, first_won}});

  EXPECT_THAT(next_round(history).pairings, ElementsAre(Pairing{1, 0}, Pairing{2, 3}));
}

TEST(Swiss, FewerThanTwoCannotBePaired) {
  EXPECT_FALSE(pair_swiss(event_of(3), {}));
  EXPECT_FALSE(pair_swiss(event_of(3), std::vector{1}));
}

TEST(Swiss, TwoWhoHavePlayedNeverMeetAgain) {
  History history = event_of(2);
  add_round(history, {{0, 1, draw}});

  EXPECT_FALSE(pair_swiss(history, everybody(history)));
}

TEST(Swiss, TwoWhoseGameWasForfeitedMayMeetAgain) {
  History history = event_of(2);
  add_round(history, {{0, 1, first_won_by_forfeit}});

  EXPECT_THAT(next_round(history).pairings, ElementsAre(Pairing{0, 1}));
}

TEST(Swiss, TheByeGoesToTheLowestScoreAndThenTheLowestRating) {
  History history = event_of(5);
  EXPECT_EQ(next_round(history).bye, 4);

  add_round(history, {{0, 2, second_won}, {3, 1, first_won}}, 4);
  EXPECT_EQ(next_round(history).bye, 1);
}

TEST(Swiss, NobodyGetsAByeAfterAByeOrAForfeitWon) {
  History history = event_of(5);
  add_round(history, {{0, 3, first_won}, {1, 4, first_won_by_forfeit}}, 2);

  EXPECT_EQ(next_round(history, {0, 1, 2}).bye, 0);
}

TEST(Swiss, ASecondByeIsBetterThanNoRound) {
  History history = event_of(5);
  add_round(history, {{0, 3, first_won_by_forfeit}, {1, 4, first_won_by_forfeit}}, 2);

  EXPECT_EQ(next_round(history, {0, 1, 2}).bye, 2);
}

History two_leaders_who_moved_first_twice() {
  History history = event_of(6);
  add_round(history, {{0, 2, first_won}, {1, 3, first_won}});
  add_round(history, {{0, 3, first_won}, {1, 2, first_won}});
  return history;
}

TEST(Swiss, TheLeadersDoNotMeetIfOneWouldMoveFirstAThirdTime) {
  EXPECT_THAT(
      next_round(two_leaders_who_moved_first_twice(), {0, 1, 4, 5}).pairings,
      ElementsAre(::testing::Field(&Pairing::second, 0), ::testing::Field(&Pairing::second, 1)));
}

TEST(Swiss, AThirdFirstMoveIsBetterThanNoRound) {
  EXPECT_THAT(next_round(two_leaders_who_moved_first_twice(), {0, 1}).pairings,
              ElementsAre(Pairing{1, 0}));
}

// Tries every way to complete `round` with those `left`.
Faults fewest_faults(const Arbiter& arbiter, const std::vector<Entrant>& left, Round& round) {
  if (left.empty()) return arbiter.judge(round);
  Faults fewest{.repeats = 1};
  for (const Entrant other : left) {
    auto rest = left;
    std::erase(rest, other);
    if (left.size() % 2 == 1) {
      round.bye = other;
      fewest = std::min(fewest, fewest_faults(arbiter, rest, round));
    } else if (other != left.back()) {
      rest.pop_back();
      for (const Pairing game : {Pairing{other, left.back()}, Pairing{left.back(), other}}) {
        round.pairings.push_back(game);
        fewest = std::min(fewest, fewest_faults(arbiter, rest, round));
        round.pairings.pop_back();
      }
    }
  }
  return fewest;
}

// The last entrant comes late, and anybody may miss a round.
std::vector<Entrant> who_comes(const History& history, std::mt19937& random) {
  auto present = everybody(history);
  if (history.rounds < 2) present.pop_back();
  if (random() % 3 == 0) present.erase(present.begin() + random() % present.size());
  return present;
}

TEST(Swiss, NoPairingOfASmallFieldIsBetterAndItEndsOnlyWhenNoneIsLeft) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    History history = event_of(4 + seed % 4);
    while (true) {
      const auto present = who_comes(history, random);
      const Arbiter arbiter(history);
      Round scratch;
      const Faults fewest = fewest_faults(arbiter, present, scratch);

      const auto round = pair_swiss(history, present);

      ASSERT_EQ(round.has_value(), fewest.repeats == 0);
      if (!round) break;
      ASSERT_EQ(players_of(*round), present);
      ASSERT_EQ(arbiter.judge(*round), fewest);
      play(history, *round, random, {.forfeit = 20});
    }
  }
}

TEST(Swiss, LargeFieldsBreakNoRuleEvenIfTheFirstMoveAlwaysWins) {
  for (const Odds odds : {Odds{}, Odds{100, 0, 0}}) {
    for (const int players : {41, 201}) {
      std::mt19937 random(players);
      History history = event_of(players);
      while (history.rounds < 12) {
        SCOPED_TRACE(std::to_string(players) + " players after " + std::to_string(history.rounds));
        const auto present = who_comes(history, random);
        const Round round = next_round(history, present);

        ASSERT_EQ(players_of(round), present);
        ASSERT_EQ(Arbiter(history).judge(round).broken_rules(), 0);
        play(history, round, random, odds);
      }
    }
  }
}

TEST(Swiss, ALargeFieldLooksFurtherWhenAPlayerHasMetAllTheLikelyOpponents) {
  History history = event_of(200);
  for (Entrant other = 1; other < 199; ++other) add_round(history, {{0, other, playing}});

  EXPECT_EQ(next_round(history).pairings.front(), (Pairing{199, 0}));
}

TEST(Swiss, TheOrderOfThosePresentDoesNotMatter) {
  std::mt19937 random(1);
  History history{.ratings = std::vector(21, 1500)};
  auto shuffled = everybody(history);
  while (history.rounds < 5) {
    std::shuffle(shuffled.begin(), shuffled.end(), random);
    const Round round = next_round(history);

    EXPECT_EQ(next_round(history, shuffled).pairings, round.pairings);
    play(history, round, random);
  }
}

}  // namespace
}  // namespace inarow::tournament
