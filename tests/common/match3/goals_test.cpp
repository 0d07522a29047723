#include <gtest/gtest.h>

#include "tests/common/match3/picture.hpp"

namespace inarow::match3 {
namespace {

const Table two_steps(R"(
    . . . . .
    . . . . .
    . . . . .
    . 2 1 . .
    1 1 2 2 .)");

TEST(Match3Jelly, LosesALayerWhereATileIsClearedAndNowhereElse) {
  Table table = two_steps;
  table.setup.jelly[at("a1")] = 1;
  table.setup.jelly[at("b1")] = 2;
  table.setup.jelly[at("c2")] = 1;
  table.setup.goals = {{GoalType::jelly, 4}};

  const Position first = table.clear("c2", "c1").position;
  EXPECT_EQ(first.jelly[at("a1")], 0);
  EXPECT_EQ(first.jelly[at("b1")], 1);
  EXPECT_EQ(first.jelly[at("c2")], 1);
  EXPECT_EQ(first.goals_left, std::vector{2});
  EXPECT_EQ(table.swap("c2", "c1")->position.jelly[at("b1")], 0);
}

TEST(Match3Blockers, TakeOneHitFromTheLinesBesideThem) {
  Table table(R"(
      .  .  . . .
      .  1  . . .
      .  1  # . .
      #3 .  1 . .
      .  #2 # . .)");
  table.setup.goals = {{GoalType::blockers, 4}};
  table.setup.jelly[at("c3")] = 1;

  const Turn turn = table.clear("c2", "b2");

  EXPECT_EQ(picture(turn), picture(R"(
      .  . . . .
      .  _ . . .
      .  _ _ . .
      #2 _ . . .
      .  # # . .)"));
  EXPECT_EQ(turn.position.goals_left, std::vector{3});
  EXPECT_EQ(turn.position.jelly[at("c3")], 1);
  EXPECT_EQ(turn.position.score, 60);
}

TEST(Match3Blockers, TakeOneHitAWaveHoweverManyCellsTouchThem) {
  EXPECT_EQ(picture(Table(R"(
      . . . .  .
      . . . .  .
      . . 1 .  .
      . . 1 #3 .
      . 1 . 1  1)")
                        .clear("b1", "c1")),
            picture(R"(
      . . .  .  .
      . . .  .  .
      . . _  .  .
      . . _  #2 .
      . . 1+ _  _)"));
}

TEST(Match3Blockers, AreHitByABlastThatCoversThemAndDoNotStopIt) {
  EXPECT_EQ(picture(Table(R"(
      . #  .  .  . .
      . .  .  #  . .
      . 1- 2- #2 # .
      . .  .  .  . .
      . .  .  .  . .)")
                        .clear("c3", "b3")),
            picture(R"(
      . _ . . . .
      . _ . # . .
      _ _ _ # _ _
      . _ . . . .
      . _ . . . .)"));
}

TEST(Match3Blockers, StayPutWhileTilesFallPast) {
  const Turn turn = Table(R"(
      . . . . .
      3 . . . .
      # . . . .
      4 . 1 . .
      1 1 . . .)")
                        .swap("c2", "c1")
                        .value();

  std::string drops;
  const Fell fell = all<Fell>(turn).at(0);
  for (const Fell::Drop& drop : fell.drops) {
    if (drop.from.column == 0) drops += to_string(drop.from) + ">" + to_string(drop.to) + " ";
  }
  EXPECT_EQ(drops, "a2>a1 a4>a2 a5>a4 ");
}

TEST(Match3Goals, CollectCountsLinesAndBlastsOfItsColourDownToZero) {
  Table table(R"(
      . .  . . .
      . .  . . .
      . .  . 2 .
      . .  1 . .
      1 1- . 2 3)");
  table.setup.goals = {{GoalType::collect, 2, color(1)},
                       {GoalType::collect, 5, color(2)},
                       {GoalType::collect, 5, color(4)},
                       {GoalType::score, 1000}};

  EXPECT_EQ(table.clear("c2", "c1").position.goals_left, (std::vector{0, 4, 5, 820}));
}

TEST(Match3Goals, AWinInTheCascadeOfTheLastMoveCounts) {
  Table table = two_steps;
  table.setup.moves = 1;
  table.setup.goals = {{GoalType::collect, 3, color(2)}};
  ASSERT_FALSE(goals_met(table.clear("c2", "c1").position));

  const Position end = table.swap("c2", "c1")->position;

  EXPECT_EQ(end.moves_left, 0);
  EXPECT_TRUE(goals_met(end));
}

TEST(Match3Goals, EachSpareMoveOfAWonLevelBecomesAClearerAndFires) {
  Table table = two_steps;
  table.setup.moves = 4;
  table.setup.goals = {{GoalType::score, 60}};
  table.setup.on_goals = OnGoals::spend_spare_moves;

  const Turn turn = table.swap("c2", "c1").value();

  std::vector<int> countdown;
  for (std::size_t i = 0; i < turn.events.size(); ++i) {
    const auto* spent = std::get_if<SpareMoveSpent>(&turn.events[i]);
    if (spent == nullptr) continue;
    countdown.push_back(spent->moves_left);
    const auto& placed = std::get<Placed>(turn.events.at(i + 1));
    const auto& wave = std::get<Cleared>(turn.events.at(i + 2));
    ASSERT_TRUE(is_clearer(placed.tile));
    EXPECT_EQ(wave.cells, covered_by(blast_of(placed.tile, placed.at), turn.position.board));
    EXPECT_EQ(wave.points, 5 * 60);
  }
  EXPECT_EQ(countdown, (std::vector{2, 1, 0}));
}

TEST(Match3Goals, ACustomBoardStopsAtItsTargetAndADuelPlaysOn) {
  Table table = two_steps;
  table.setup.goals = {{GoalType::score, 60}};
  const Position met = table.swap("c2", "c1")->position;
  EXPECT_EQ(met.moves_left, 9);
  EXPECT_TRUE(is_done(table.setup, met));

  table.setup.on_goals = OnGoals::play_on;

  EXPECT_FALSE(is_done(table.setup, table.swap("c2", "c1")->position));
}

TEST(Match3Goals, AWinEarnsOneStarAndTheScoreTheOthers) {
  const match3::Setup level{.stars = {1000, 2000}, .on_goals = OnGoals::spend_spare_moves};
  const auto stars = [&](Score score, int left) {
    return stars_of(level, {.score = score, .goals_left = {0, left}});
  };

  EXPECT_EQ(stars(5000, 1), 0);
  EXPECT_EQ(stars(999, 0), 1);
  EXPECT_EQ(stars(1000, 0), 2);
  EXPECT_EQ(stars(2000, 0), 3);
}

TEST(Match3Goals, InADuelGoalsOutrankTheScore) {
  const Position met{.score = 100, .goals_left = {0}};
  const Position low{.score = 200, .goals_left = {1}};
  const Position high{.score = 300, .goals_left = {5}};

  EXPECT_EQ(leader({met, high}), Seat::first);
  EXPECT_EQ(leader({low, high}), Seat::second);
  EXPECT_EQ(leader({low, low}), std::nullopt);
}

}  // namespace
}  // namespace inarow::match3
