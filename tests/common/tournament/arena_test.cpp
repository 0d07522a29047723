#include <gmock/gmock.h>

#include "tests/common/tournament/basic_rules.hpp"
#include "tests/common/tournament/events.hpp"

namespace inarow::tournament {
namespace {

using ::testing::ElementsAre;

std::vector<Pairing> new_games(const History& history, const std::vector<Entrant>& waiting) {
  return pair_arena(history, waiting, false);
}

TEST(Arena, NeighboursInRankMeetAndTheLongestWaitingComesFirst) {
  EXPECT_THAT(new_games(event_of(4), {3, 0, 2, 1}), ElementsAre(Pairing{3, 2}, Pairing{1, 0}));
}

TEST(Arena, RankIsByTheStandingsAndNotByRating) {
  History history = event_of(6);
  add_round(history, {{0, 4, Outcome::first_won}, {5, 3, Outcome::second_won}});

  EXPECT_THAT(new_games(history, {0, 1, 2, 3}), ElementsAre(Pairing{3, 0}, Pairing{2, 1}));
}

TEST(Arena, TheLatestToComeIsLeftOverHoweverFarApartTheOthersAre) {
  EXPECT_THAT(new_games(event_of(100), {99, 0, 1}), ElementsAre(Pairing{99, 0}));
}

TEST(Arena, ARematchNeedsPermissionAndSwapsColours) {
  History history = event_of(2);
  add_round(history, {{0, 1}});

  EXPECT_THAT(new_games(history, {0, 1}), ElementsAre());
  EXPECT_THAT(pair_arena(history, everybody(history), true), ElementsAre(Pairing{1, 0}));
}

TEST(Arena, ItIsARematchIfItIsOneForEitherPlayer) {
  History history = event_of(3);
  add_round(history, {{0, 1}});
  add_round(history, {{0, 2}});

  EXPECT_THAT(new_games(history, {0, 1}), ElementsAre());
}

TEST(Arena, NeighboursArePartedSoThatTwoWhoHaveJustMetCanPlayToo) {
  History history = event_of(4);
  add_round(history, {{2, 3}});

  EXPECT_EQ(new_games(history, {0, 1, 2, 3}).size(), 2);
}

TEST(Arena, TheFirstMoveGoesToWhoeverHasHadItLess) {
  History history = event_of(4);
  add_round(history, {{2, 0}, {1, 3}});

  EXPECT_THAT(new_games(history, {1, 0}), ElementsAre(Pairing{0, 1}));
}

TEST(Arena, ACrowdIsPairedWithoutRematchesAndOnlyTheLatestIsLeftOver) {
  std::mt19937 random(1);
  History history = event_of(40);
  std::vector<Entrant> last_rival(40, -1);
  while (history.rounds < 200) {
    SCOPED_TRACE("after " + std::to_string(history.rounds));
    auto waiting = everybody(history);
    std::shuffle(waiting.begin(), waiting.end(), random);
    waiting.resize(8 + random() % 32);

    const Round round{new_games(history, waiting)};

    if (waiting.size() % 2 == 1) waiting.pop_back();
    std::ranges::sort(waiting);
    ASSERT_EQ(players_of(round), waiting);
    for (const auto& [first, second] : round.pairings) {
      EXPECT_NE(std::exchange(last_rival[first], second), second);
      EXPECT_NE(std::exchange(last_rival[second], first), first);
    }
    play(history, round, random);
  }
}

}  // namespace
}  // namespace inarow::tournament
