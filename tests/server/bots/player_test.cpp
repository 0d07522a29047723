#include "server/bots/gomoku/player.hpp"

#include <gmock/gmock.h>

#include <set>

#include "tests/server/bots/games.hpp"

namespace inarow::bots {
namespace {

using gomoku::Opening;
using gomoku::Position;
using gomoku::Rule;

std::string answer(const Position& position, int level, std::uint64_t seed = 1) {
  return to_string(choose_action(position, {level, seed, after_looks(100)}).value().at);
}

// Fails the test at an action that the rules refuse.
Position played_out(Position position, PerSeat<int> levels, std::uint64_t seed,
                    std::size_t most = 500) {
  while (!position.ending() && position.moves().size() < most) {
    const auto action = choose_action(position, {levels[position.turn()], ++seed, after_looks(4)});
    if (!action) break;
    const auto next = play(position, position.turn(), *action);
    EXPECT_TRUE(next) << gomoku::illegal_names.of(next.error());
    if (!next) break;
    position = *next;
  }
  return position;
}

TEST(Bot, PlaysEveryRuleSizeAndOpeningWithinTheRules) {
  int game = 0;
  for (const Rule rule : all_rules) {
    for (const std::string_view name : gomoku::opening_names.all) {
      const Opening opening = gomoku::opening_names.find(name).value();
      ++game;
      const int size = needs_centre(opening) ? 9 + game % 6 * 2 : 9 + game % 12;
      const PerSeat<int> levels{1 + game % 8, 1 + game / 3 % 8};
      const Position end = played_out(Position({rule, size, opening}), levels, game * 1000, 60);
      EXPECT_TRUE(end.ending() || end.moves().size() == 60) << name;
    }
  }
}

TEST(Bot, PlaysASmallBoardToItsEnd) {
  for (const Rule rule : all_rules) {
    for (const int level : {4, 7}) {
      const Position end = played_out(Position({rule, 9}), {level, level}, 5);
      EXPECT_TRUE(end.ending() || rule == Rule::omok);
    }
  }
}

TEST(Bot, TakesItsFiveAtEveryLevel) {
  for (int level = 1; level <= max_bot_level; ++level) {
    EXPECT_EQ(answer(after("h8 g8 i8 a1 j8 a2 k8 a3"), level), "l8");
  }
}

TEST(Bot, WhoseOnlyBlockIsForbiddenPlaysElsewhere) {
  const Position position = after("g8 i9 i8 j10 h7 k11 h9 l12 m13 a1 a15", Rule::renju);
  const Position trapped = after("g8 i9 i8 j10 h7 k11 h9 a1 m13 l12", Rule::renju);
  ASSERT_TRUE(forbidden_points(trapped).contains({7, 7}));
  for (int level = 1; level <= max_bot_level; ++level) {
    EXPECT_TRUE(
        judge(trapped, trapped.turn(), choose_action(trapped, {level, 1, after_looks(9)}).value()));
    EXPECT_EQ(answer(position, level), "h8");
  }
}

TEST(Bot, AsWhiteWinsByForcingBlackOntoAForbiddenPoint) {
  EXPECT_EQ(answer(after("g8 i9 i8 j10 h7 k11 h9 a1 l12", Rule::renju), 8), "g7");
}

TEST(Bot, InStandardDoesNotTakeAnOverlineForAWin) {
  EXPECT_EQ(answer(after("e8 a1 f8 a2 g8 a3 i8 o1 j8 a4", Rule::standard), 8), "a5");
  EXPECT_EQ(answer(after("e8 a1 f8 a2 g8 a3 i8 o1 j8 a4"), 8), "h8");
}

TEST(Bot, AtLevelOneOverlooksAThreeButRarelyAFour) {
  const auto misses = [](const char* points, const std::set<std::string>& defences, int level) {
    int count = 0;
    for (int seed = 0; seed < 200; ++seed)
      count += defences.contains(answer(after(points), level, seed)) ? 0 : 1;
    return count;
  };
  const char* three = "h8 c3 i8 d3 j8";
  const std::set<std::string> against_three{"f8", "g8", "k8", "l8"};
  EXPECT_THAT(misses(three, against_three, 1),
              ::testing::AllOf(::testing::Gt(50), ::testing::Lt(150)));
  EXPECT_THAT(misses("h8 g8 i8 c3 j8 d3 k8", {"l8"}, 1),
              ::testing::AllOf(::testing::Gt(0), ::testing::Lt(40)));
  EXPECT_EQ(misses(three, against_three, 4), 0);
}

TEST(Bot, BeatsALevelFarBelowWithEitherColour) {
  for (int seed = 0; seed < 400; seed += 100) {
    EXPECT_EQ(played_out(Position({}), {7, 2}, seed).moves().size() % 2, 1U);
    EXPECT_EQ(played_out(Position({}), {2, 7}, seed).moves().size() % 2, 0U);
  }
}

TEST(Bot, StopsAtItsFirstLookWhenTheTimeIsUp) {
  int looks = 0;
  const auto action = choose_action(after("h8 i9 j8 i7"), {8, 1, [&looks] { return ++looks > 0; }});
  EXPECT_TRUE(action);
  EXPECT_EQ(looks, 1);
}

TEST(Bot, AfterASwapTakesTheColourThatIsWinning) {
  Position position({.opening = Opening::swap});
  for (const Point point : {Point{7, 7}, Point{0, 0}, Point{8, 7}})
    position.record(gomoku::place(point));
  EXPECT_EQ(choose_action(position, {7}), gomoku::choose(gomoku::Color::black));
}

TEST(Bot, TakesADrawOnlyWhenItIsLosing) {
  const Position lost = after("h8 a1 i8 a3 j8 a5 k8");
  EXPECT_TRUE(takes_draw(lost, Seat::second, {7}));
  EXPECT_FALSE(takes_draw(lost, Seat::first, {7}));
  EXPECT_FALSE(takes_draw(after("h8 i9"), Seat::first, {7}));
}

TEST(Bot, NeverSpendsItsWholeClock) {
  Millis left{60'000};
  for (int move = 0; move < 200; ++move) left -= share_of_clock(left, Millis{0});
  EXPECT_GE(left, Millis{200});
  EXPECT_LT(share_of_clock(Millis{1000}, Millis{60'000}), Millis{1000});
}

}  // namespace
}  // namespace inarow::bots
