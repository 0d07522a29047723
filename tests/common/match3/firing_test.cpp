#include <gtest/gtest.h>

#include "tests/common/match3/picture.hpp"

namespace inarow::match3 {
namespace {

TEST(Match3Firing, ARowClearerClearsItsRowForSixtyATile) {
  const Turn turn = Table(R"(
      . .  . . .
      . 1  . . .
      . 1- . . .
      . .  1 . .
      . .  . . .)")
                        .clear("c2", "b2");

  EXPECT_EQ(picture(turn), picture(R"(
      . . . . .
      . _ . . .
      _ _ _ _ _
      . _ . . .
      . . . . .)"));
  EXPECT_EQ(turn.position.score, 60 + 4 * 60);
}

TEST(Match3Firing, AColumnClearerClearsTheColumnThatItWasSwappedInto) {
  EXPECT_EQ(picture(Table(R"(
      . . . .  .
      . . . .  .
      1 1 . 1| .
      . . . .  .
      . . . .  .)")
                        .clear("d3", "c3")),
            picture(R"(
      . . _ . .
      . . _ . .
      _ _ _ . .
      . . _ . .
      . . _ . .)"));
}

TEST(Match3Firing, AnAreaBombClearsThreeByThreeAndAgainAfterTheFall) {
  const Table table(R"(
      . .  . . .
      . .  . . .
      . .  1 . .
      1 1+ . . .
      . .  . . .)");

  EXPECT_EQ(picture(table.clear("c3", "c2")), picture(R"(
      . . . . .
      . . . . .
      _ _ _ . .
      _ _ _ . .
      _ _ _ . .)"));
  std::vector<int> steps;
  for (const Cleared& wave : all<Cleared>(table.swap("c3", "c2").value())) {
    if (wave.fired.empty()) continue;
    steps.push_back(wave.step);
    if (wave.step != 2) continue;
    EXPECT_EQ(listed(wave.cells), "a1 b1 c1 a2 b2 c2 a3 b3 c3");
    EXPECT_EQ(wave.points, 9 * 60);
  }
  EXPECT_EQ(steps, (std::vector{1, 2}));
}

TEST(Match3Firing, SpecialsThatAWaveHitsFireTogetherAsTheNextWave) {
  const Turn turn = Table(R"(
      . .  . 4- .
      . .  . .  .
      . .  . .  .
      . .  1 .  .
      1 1- . 2| 3|)")
                        .clear("c2", "c1");

  EXPECT_EQ(picture(turn), picture(R"(
      _ _ _ _ _
      . . . _ _
      . . . _ _
      . . . _ _
      _ _ _ _ _)"));
  std::vector<std::string> waves;
  for (const Cleared& wave : all<Cleared>(turn)) {
    waves.push_back(std::to_string(wave.wave) + ": " + listed(wave.cells));
  }
  EXPECT_EQ(waves, (std::vector<std::string>{"1: a1 b1 c1", "2: d1 e1",
                                             "3: d2 e2 d3 e3 d4 e4 d5 e5", "4: a5 b5 c5"}));
}

TEST(Match3Firing, AColourBombThatIsHitTakesTheCommonestColourAndOfEqualsTheLowest) {
  // Once the bottom row is gone, there are six each of colours 3 and 4.
  const Turn turn = Table(R"(
      4 3  4 3 2
      3 4  3 4 1
      4 3  2 2 1
      3 4  1 2 5
      1 1- 5 4 *)")
                        .clear("c2", "c1");

  EXPECT_EQ(picture(turn), picture(R"(
      4 _ 4 _ 2
      _ 4 _ 4 1
      4 _ 2 2 1
      _ 4 . 2 .
      _ _ _ _ _)"));
}

TEST(Match3Firing, ABoardFullOfSpecialsEndsWithEachFiredOnceAndNoHoles) {
  const Table table(R"(
      1- 2| 3+ 4- 1|
      3| 4+ *  2| 3-
      1+ 2- 3| 4+ *
      3- 4| 1+ 2- 3|
      1| 2+ 3- 4| 1+)");

  Cells fired;
  int firings = 0;
  for (const Cleared& wave : all<Cleared>(table.clear("b2", "a2"))) {
    for (const Blast& blast : wave.fired) fired.insert(blast.at), ++firings;
  }
  // The two that were swapped fire as one, on a2.
  EXPECT_EQ(firings, 24);
  EXPECT_EQ(fired.size(), 24);
  EXPECT_FALSE(fired.contains(at("b2")));
  const Board rest = table.swap("b2", "a2")->position.board;
  EXPECT_TRUE(rest.where(is_empty).empty());
  EXPECT_TRUE(is_playable(rest));
}

TEST(Match3SpecialSwap, AClearerAndAPlainTileStillNeedALine) {
  EXPECT_EQ(Table(R"(
      . .  . . .
      . .  . . .
      . 1- 2 . .
      . .  . . .
      . .  . . .)")
                .swap("b3", "c3")
                .error(),
            Illegal::no_match);
}

TEST(Match3SpecialSwap, TwoClearersClearOneRowAndOneColumn) {
  const Turn turn = Table(R"(
      . .  .  . .
      . .  .  . .
      . 1| 2| . .
      . .  .  . .
      . .  .  . .)")
                        .clear("b3", "c3");

  EXPECT_EQ(picture(turn), picture(R"(
      . . _ . .
      . . _ . .
      _ _ _ _ _
      . . _ . .
      . . _ . .)"));
  EXPECT_EQ(turn.position.score, 9 * 60);
}

TEST(Match3SpecialSwap, AClearerAndAnAreaBombClearThreeRowsAndThreeColumns) {
  EXPECT_EQ(picture(Table(R"(
      . . .  .  . .
      . . .  .  . .
      . . 2+ 1- . .
      . . .  .  . .
      . . .  .  . .)")
                        .clear("d3", "c3")),
            picture(R"(
      . _ _ _ . .
      _ _ _ _ _ _
      _ _ _ _ _ _
      _ _ _ _ _ _
      . _ _ _ . .)"));
}

TEST(Match3SpecialSwap, TwoAreaBombsClearFiveByFiveTwice) {
  const Table table(R"(
      . . .  .  . . .
      . . .  .  . . .
      . . .  .  . . .
      . . 1+ 2+ . . .
      . . .  .  . . .
      . . .  .  . . .)");

  EXPECT_EQ(picture(table.clear("c3", "d3")), picture(R"(
      . . . . . . .
      . _ _ _ _ _ .
      . _ _ _ _ _ .
      . _ _ _ _ _ .
      . _ _ _ _ _ .
      . _ _ _ _ _ .)"));
  std::vector<int> steps;
  for (const Cleared& wave : all<Cleared>(table.swap("c3", "d3").value())) {
    for (const Blast& blast : wave.fired) {
      if (blast.effect == Effect::wide_area && blast.at == at("d3")) steps.push_back(wave.step);
    }
  }
  EXPECT_EQ(steps, (std::vector{1, 2}));
}

TEST(Match3SpecialSwap, AColourBombAndAPlainTileClearThatColour) {
  const Table table(R"(
      2 . . . 1
      . . . . .
      . * 2 . .
      . . . . 2
      1 . 2 . .)");

  const auto after = picture(R"(
      _ . . . 1
      . . . . .
      . _ _ . .
      . . . . _
      1 . _ . .)");
  EXPECT_EQ(picture(table.clear("b3", "c3")), after);
  EXPECT_EQ(picture(table.clear("c3", "b3")), after);
  EXPECT_TRUE(table.swap("b3", "c3").has_value());
}

TEST(Match3SpecialSwap, AColourBombAndAClearerMakeClearersThatAlternateInReadingOrder) {
  const Turn turn = Table(R"(
      . . .  . 2 .
      2 . .  . . .
      . * 2| . . .
      . . .  . . .
      . . .  2 . .)")
                        .clear("b3", "c3");

  std::string made;
  for (const Placed& placed : all<Placed>(turn)) {
    made += to_string(placed.at) + "=" + to_string(placed.tile) + " ";
  }
  EXPECT_EQ(made, "e5=2| a4=2- d1=2| ");
  EXPECT_EQ(picture(turn), picture(R"(
      . . . _ _ .
      _ _ _ _ _ _
      . _ _ _ _ .
      . . . _ _ .
      . . . _ _ .)"));
}

TEST(Match3SpecialSwap, AColourBombAndAnAreaBombMakeAreaBombs) {
  EXPECT_EQ(picture(Table(R"(
      2 . . .  . .
      . . . .  . .
      . . * 2+ . .
      . . . .  . .
      . . . .  . 2)")
                        .clear("d3", "c3")),
            picture(R"(
      _ _ . . . .
      _ _ . . . .
      . . _ _ . .
      . . . . _ _
      . . . . _ _)"));
}

TEST(Match3SpecialSwap, TwoColourBombsClearTheWholeBoard) {
  const Turn turn = Table(R"(
      . . . . .
      . . . . .
      . * * . .
      . . . . .
      . . . . .)")
                        .clear("b3", "c3");

  EXPECT_EQ(turn.position.board.where(is_empty).size(), 25);
  EXPECT_EQ(all<Cleared>(turn).size(), 1);
  EXPECT_EQ(turn.position.score, 25 * 60);
}

}  // namespace
}  // namespace inarow::match3
