#include "tests/common/gomoku/diagram.hpp"

namespace inarow::gomoku {
namespace {

std::string_view renju(const std::string& diagram) { return black_star(Rule::renju, diagram); }

constexpr auto two_threes = R"(
    . x .
    x * x
    . x .)";

TEST(Renju, BlackMayNotMakeTwoOpenThrees) { EXPECT_EQ(renju(two_threes), "double_three"); }

TEST(Renju, ASplitThreeCounts) {
  EXPECT_EQ(renju(R"(
      . . x .
      x . * x
      . . x .)"),
            "double_three");
}

TEST(Renju, AThreeWithNoRoomForAnOpenFourIsNone) {
  EXPECT_EQ(renju(R"(
      . . . x . . .
      o . x * x . o
      . . . x . . .)"),
            "legal");
}

TEST(Renju, AThreeAgainstTheEdgeIsNone) {
  EXPECT_EQ(star(Rule::renju, Color::black, two_threes, at("a9")), "legal");
}

TEST(Renju, AThreeWhoseFoursWouldEndInSixIsNone) {
  EXPECT_EQ(renju(R"(
      . . . . x . . . .
      x . . x * x . . x
      . . . . x . . . .)"),
            "legal");
}

TEST(Renju, AThreeWhoseOnlyEyeIsADoubleFourIsNone) {
  EXPECT_EQ(renju(R"(
      . x . .
      . x . .
      . x x .
      x . * x
      . . x .)"),
            "legal");
  EXPECT_EQ(
      outcome(after(Rule::renju, "f8 a1 i8 c1 h7 e1 h9 g1 g9 j1 g10 l1 g11 n1"), place(at("h8"))),
      "legal");
}

TEST(Renju, AThreeWhoseOnlyEyeMakesFiveIsNone) {
  EXPECT_EQ(renju(R"(
      . x . .
      . x . .
      . x . .
      . x x .
      x . * x
      . . x .)"),
            "legal");
}

// The row's only eye, left of the star, would make threes in its column and on a diagonal. In the
// second diagram a white stone spoils one of them, so the eye is playable and the row is a three.
TEST(Renju, AThreeWhoseOnlyEyeIsADoubleThreeIsNone) {
  EXPECT_EQ(renju(R"(
      x . . . . . .
      . x . . . . .
      . . . . x . .
      . . x . * x .
      . . . . . . .
      . . . x x . .
      . . . x . . .)"),
            "legal");
  EXPECT_EQ(renju(R"(
      x . . . . . .
      . x . . . . .
      . . . . x . .
      . . x . * x .
      . . . . . . .
      . . . x x . .
      . . . x . . .
      . . . o . . .)"),
            "double_three");
}

TEST(Renju, TwoFoursAreForbiddenEvenIfBlocked) {
  EXPECT_EQ(renju(R"(
      . . . . o
      . . . . x
      . . . . x
      . . . . x
      o x x x *)"),
            "double_four");
}

TEST(Renju, OneLineMayHoldTwoFours) {
  EXPECT_EQ(renju("x . x * x . x"), "double_four");
  EXPECT_EQ(renju("x x . * x . x x"), "double_four");
  EXPECT_EQ(renju("x x x . * . x x x"), "double_four");
  EXPECT_EQ(renju(". x * x x ."), "legal");
}

TEST(Renju, AFourAndAThreeAreAllowedButNotAFourAndTwoThrees) {
  EXPECT_EQ(renju(R"(
      . . . . x .
      o x x x * .
      . . . . x .)"),
            "legal");
  EXPECT_EQ(renju(R"(
      . . . . x x
      o x x x * .
      . . . x x .)"),
            "double_three");
}

TEST(Renju, AnOverlineIsNamedBeforeADoubleFour) {
  EXPECT_EQ(renju(R"(
      . . x . . .
      . . . . . .
      . . x . . .
      x x * x x x
      . . x . . .
      . . . . . .
      . . x . . .)"),
            "overline");
}

TEST(Renju, FiveOutranksAFoul) {
  const auto won =
      after(Rule::renju, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h4 c1 h5 e1 h6 g1 h7 j1 h8").ending();
  EXPECT_EQ(won, (Ending{Finish::five, points("h4 h5 h6 h7 h8")}));
}

TEST(Renju, WhiteHasNoFoulsAndWinsWithSix) {
  EXPECT_EQ(star(Rule::renju, Color::white, "o . o * o . o"), "legal");
  EXPECT_EQ(star(Rule::renju, Color::white, "o o * o o o"), "five");
}

TEST(Renju, ForbiddenPointsAreListedOnlyWhileBlackIsToMove) {
  const auto position = after(Rule::renju, "g8 a1 i8 a3 h7 a5 h9");
  EXPECT_THAT(forbidden_points(position), ::testing::IsEmpty());
  EXPECT_EQ(forbidden_points(after(position, "a7")),
            (std::map<Point, Foul>{{at("h8"), Foul::double_three}}));
}

TEST(Renju, APassIsAllowedFromTheFourthMoveAndTwoInARowDraw) {
  EXPECT_EQ(outcome(after(Rule::renju, "h8 h9"), pass()), "wrong_step");
  const auto passed = after(Rule::renju, "h8 h9 h10 pass");
  EXPECT_EQ(passed.next_stone(), Color::black);
  EXPECT_EQ(outcome(passed, pass()), "passes");
  EXPECT_EQ(outcome(after(passed, "a1"), pass()), "legal");
  EXPECT_EQ(outcome(after(Rule::standard, "h8 h9 h10"), pass()), "wrong_step");
}

TEST(Omok, NeitherColourMayMakeTwoThrees) {
  EXPECT_EQ(black_star(Rule::omok, two_threes), "double_three");
  EXPECT_EQ(star(Rule::omok, Color::white, R"(
      . o .
      o * o
      . o .)"),
            "double_three");
}

TEST(Omok, TwoFoursAreAllowedSoTheyDoNotSpoilAThree) {
  EXPECT_EQ(black_star(Rule::omok, "x . x * x . x"), "legal");
  EXPECT_EQ(black_star(Rule::omok, R"(
      . x . .
      . x . .
      . x x .
      x . * x
      . . x .)"),
            "double_three");
}

// Followed to its end, the recursion would find the star legal.
TEST(Omok, OnAContrivedBoardTheRefereeGivesUpAndCountsApparentThrees) {
  EXPECT_EQ(star(Rule::omok, Color::black, R"(
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . x . . . x . x . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . x . x . x . x . x . x . x . x . x x .
      . . x . x . x . x . x . x . x . x . . .
      . . . . . . . . . . . . . * . . . . . .
      . . . x . x . x . x . x . x . x . x . .
      . . x . x . x . x . x . x . x . x . x .
      . . . . . . . . . . . . . . . . . . . .
      . . . x . x . x . x . x . x . x . . . .
      . . x . x . x . x . x . x . x . x . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . x . . . . . x . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . . . .)",
                 at("a20"), 20),
            "double_three");
}

TEST(Omok, FiveOutranksTwoThrees) {
  EXPECT_EQ(black_star(Rule::omok, R"(
      . . x x .
      x x * x x
      . x x . .)"),
            "five");
}

}  // namespace
}  // namespace inarow::gomoku
