#include <gtest/gtest.h>

#include "tests/common/match3/picture.hpp"

namespace inarow::match3 {
namespace {

// A later step of a cascade, in which the given cells have just fallen.
Turn cascade_step(const Table& table, int step, const Cells& moved) {
  Turn turn{table.position()};
  clear_step(table.setup, turn, step, find_groups(turn.position.board), moved, {});
  return turn;
}

TEST(Match3Groups, FourInARowMakeAColumnClearerOnTheSwappedCell) {
  const Turn turn = Table(R"(
      . . . . .
      . . . . .
      . . 1 . .
      1 1 . 1 .
      . . . . .)")
                        .clear("c3", "c2");

  EXPECT_EQ(picture(turn), picture(R"(
      . . .  . .
      . . .  . .
      . . .  . .
      _ _ 1| _ .
      . . .  . .)"));
  EXPECT_EQ(turn.position.score, 120);
}

TEST(Match3Groups, FourInAColumnMakeARowClearerOnTheSwappedCell) {
  const Turn turn = Table(R"(
      . . . . .
      . 2 . . .
      . 2 . . .
      . . 2 . .
      . 2 . . .)")
                        .clear("b2", "c2");

  EXPECT_EQ(picture(turn), picture(R"(
      . .  . . .
      . _  . . .
      . _  . . .
      . 2- . . .
      . _  . . .)"));
  EXPECT_EQ(turn.position.score, 120);
}

TEST(Match3Groups, LinesThatCrossAsAnLOrATMakeAnAreaBomb) {
  const Turn turn = Table(R"(
      . . . . . .
      . . . . . .
      3 3 2 3 . .
      . . 3 2 . .
      . . 3 2 . .)")
                        .clear("c3", "d3");
  EXPECT_EQ(picture(turn), picture(R"(
      . . .  . . .
      . . .  . . .
      _ _ 3+ _ . .
      . . _  _ . .
      . . _  _ . .)"));
  EXPECT_EQ(turn.position.score, 200 + 60);

  EXPECT_EQ(picture(Table(R"(
      . . . . .
      . . 3 . .
      . 3 . 3 .
      . . 3 . .
      . . 3 . .)")
                        .clear("c4", "c3")),
            picture(R"(
      . . .  . .
      . . .  . .
      . _ 3+ _ .
      . . _  . .
      . . _  . .)"));
}

TEST(Match3Groups, FiveInALineMakeAColourBombEvenWhereTheyCross) {
  const Turn turn = Table(R"(
      . . . . .
      . . 4 . .
      4 4 . 4 4
      . . 4 . .
      . . 4 . .)")
                        .clear("c4", "c3");

  EXPECT_EQ(picture(turn), picture(R"(
      . . . . .
      . . . . .
      _ _ * _ _
      . . _ . .
      . . _ . .)"));
  EXPECT_EQ(turn.position.score, 200);
}

TEST(Match3Groups, OneSwapMayMakeTwoSpecials) {
  EXPECT_EQ(picture(Table(R"(
      . . . . .
      . . . . .
      2 2 1 2 .
      1 1 2 1 1
      . . . . .)")
                        .clear("c3", "c2")),
            picture(R"(
      . . .  . .
      . . .  . .
      _ _ 2| _ .
      _ _ *  _ _
      . . .  . .)"));
}

TEST(Match3Groups, NoneIsMadeWhereSpecialsAreOff) {
  Table table(R"(
      . . . . .
      . . . . .
      . . 1 . .
      1 1 . 1 1
      . . . . .)");
  table.setup.specials = false;

  const Turn turn = table.clear("c3", "c2");

  EXPECT_EQ(listed(turn.position.board.where(is_empty)), "a2 b2 c2 d2 e2");
  EXPECT_EQ(turn.position.score, 200);
}

TEST(Match3Groups, InACascadeTheSpecialAppearsOnTheCrossing) {
  const Turn turn = cascade_step(Table(R"(
      . . . . .
      . . 1 . .
      1 1 1 1 .
      . . 1 . .
      . . . . .)"),
                                 3, {at("a3")});

  EXPECT_EQ(picture(turn), picture(R"(
      . . .  . .
      . . _  . .
      _ _ 1+ _ .
      . . _  . .
      . . .  . .)"));
  EXPECT_EQ(turn.position.score, 200 * 3);
}

TEST(Match3Groups, ElseOnTheLowestThenLeftmostCellThatMoved) {
  const Turn turn = cascade_step(Table(R"(
      . . . . 2
      . . . . 2
      . . . . 2
      . . . . 2
      1 1 1 1 .)"),
                                 2, {at("c1"), at("d1"), at("e4"), at("e5")});

  EXPECT_EQ(picture(turn), picture(R"(
      . . .  . _
      . . .  . 2-
      . . .  . _
      . . .  . _
      _ _ 1| _ .)"));
  EXPECT_EQ(turn.position.score, (120 + 120) * 2);
}

TEST(Match3Groups, LinesJoinedByAThirdAreOneGroupWithOneSpecial) {
  const Turn turn = cascade_step(Table(R"(
      . . . . .
      1 1 1 . .
      . . 1 . .
      . . 1 1 1
      . . . . .)"),
                                 2, {at("a4")});

  EXPECT_EQ(picture(turn), picture(R"(
      . . .  . .
      _ _ _  . .
      . . _  . .
      . . 1+ _ _
      . . .  . .)"));
  EXPECT_EQ(turn.position.score, 200 * 2);
}

TEST(Match3Groups, LinesThatOnlyTouchAreSeparateGroups) {
  const Turn turn = cascade_step(Table(R"(
      . . . . .
      . . . . .
      . 1 1 1 .
      1 1 1 . .
      . . . . .)"),
                                 2, {});

  EXPECT_TRUE(all<Placed>(turn).empty());
  EXPECT_EQ(turn.position.score, (60 + 60) * 2);
}

TEST(Match3Groups, ANewSpecialSurvivesTheBlastsOfItsOwnStep) {
  EXPECT_EQ(picture(Table(R"(
      .  . . . .
      .  . . . .
      .  . 1 . .
      1- 1 . 1 .
      .  . . . .)")
                        .clear("c3", "c2")),
            picture(R"(
      . . .  . .
      . . .  . .
      . . .  . .
      _ _ 1| _ _
      . . .  . .)"));
}

}  // namespace
}  // namespace inarow::match3
