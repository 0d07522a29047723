#include "tests/common/gomoku/diagram.hpp"

namespace inarow::gomoku {
namespace {

using ::testing::ElementsAre;

Position opened(Opening opening, const std::string& actions) {
  return after(Position({.rule = Rule::renju, .opening = opening}), actions);
}

// Who took each action and who is next, as A and B; then who has Black, if the opening is over.
std::string story(Opening opening, const std::string& actions) {
  const auto position = opened(opening, actions);
  const auto letter = [](Seat seat) { return seat == Seat::first ? "A" : "B"; };
  std::string told;
  for (std::size_t i = 0; i <= position.log().size(); ++i)
    told += letter(position.rewound(i).turn());
  if (!position.stage())
    told += std::string(", Black is ") + letter(position.owner_of(Color::black));
  return told;
}

TEST(Pro, TheFirstStoneIsCentralAndTheThirdIsFarOut) {
  EXPECT_EQ(allowed_points(opened(Opening::pro, "")), points("h8"));
  EXPECT_EQ(outcome(opened(Opening::pro, ""), place(at("h9"))), "outside_area");
  EXPECT_EQ(outcome(opened(Opening::pro, "h8 a1"), place(at("j10"))), "outside_area");
  EXPECT_EQ(story(Opening::pro, "h8 h9 k8"), "ABAB, Black is A");
}

TEST(LongPro, TheThirdStoneIsOneFurtherOut) {
  EXPECT_EQ(outcome(opened(Opening::long_pro, "h8 h9"), place(at("k8"))), "outside_area");
  EXPECT_EQ(story(Opening::long_pro, "h8 h9 l8"), "ABAB, Black is A");
}

TEST(Swap, OneSeatPlacesThreeStonesAndTheOtherChooses) {
  EXPECT_EQ(opened(Opening::swap, "a1").left_in_step(), 2);
  EXPECT_EQ(outcome(opened(Opening::swap, "a1 b2 c4"), place(at("h8"))), "wrong_step");
  EXPECT_EQ(outcome(opened(Opening::swap, "a1 b2 c4"), defer()), "wrong_step");
  EXPECT_EQ(story(Opening::swap, "a1 b2 c4 white"), "AAABB, Black is A");
  EXPECT_EQ(story(Opening::swap, "a1 b2 c4 black"), "AAABA, Black is B");
}

TEST(Swap2, EachOfItsFourEndingsLeavesWhiteToMove) {
  EXPECT_THAT(allowed_verbs(opened(Opening::swap2, "a1 b2 c4")),
              ElementsAre(Verb::choose, Verb::defer));
  EXPECT_EQ(story(Opening::swap2, "a1 b2 c4 white"), "AAABB, Black is A");
  EXPECT_EQ(story(Opening::swap2, "a1 b2 c4 black"), "AAABA, Black is B");
  EXPECT_EQ(story(Opening::swap2, "a1 b2 c4 defer d5 e7 black"), "AAABBBAB, Black is A");
  EXPECT_EQ(story(Opening::swap2, "a1 b2 c4 defer d5 e7 white"), "AAABBBAA, Black is B");
}

TEST(Swap2, StonesAlternateWhoeverPlacesThemAndTheChoiceIsDeferredOnce) {
  const auto position = opened(Opening::swap2, "a1 b2 c4 defer d5 e7");
  EXPECT_TRUE(position.board().holds(at("d5"), Color::white));
  EXPECT_TRUE(position.board().holds(at("e7"), Color::black));
  EXPECT_EQ(outcome(position, defer()), "wrong_step");
  EXPECT_EQ(outcome(position, pass()), "wrong_step");
}

TEST(Soosyrv8, TheFirstThreeStonesKeepToGrowingSquares) {
  EXPECT_EQ(allowed_points(opened(Opening::soosyrv8, ""))->size(), 1);
  EXPECT_EQ(allowed_points(opened(Opening::soosyrv8, "h8"))->size(), 8);
  EXPECT_EQ(allowed_points(opened(Opening::soosyrv8, "h8 h9"))->size(), 23);
}

TEST(Soosyrv8, EitherSwapMayBeTakenOrNot) {
  const auto with = [](const std::string& first, const std::string& second) {
    return story(Opening::soosyrv8, "h8 h9 j10 " + first + " a1 2 " + second + " +g7 +o15 =o15");
  };
  EXPECT_EQ(with("white", "black"), "AAABBBAAABB, Black is A");
  EXPECT_EQ(with("white", "white"), "AAABBBABBAA, Black is B");
  EXPECT_EQ(with("black", "black"), "AAABAABBBAA, Black is B");
  EXPECT_EQ(with("black", "white"), "AAABAABAABB, Black is A");
}

TEST(Soosyrv8, OneToEightFifthStonesAreDeclaredAndExactlyThatManyProposed) {
  const auto position = opened(Opening::soosyrv8, "h8 h9 j10 white a1");
  EXPECT_EQ(outcome(position, declare(0)), "bad_count");
  EXPECT_EQ(outcome(position, declare(9)), "bad_count");
  for (int count = 1; count <= 8; ++count) {
    auto proposing = after(position, std::to_string(count) + " black");
    for (int i = 1; i <= count; ++i) {
      EXPECT_EQ(proposing.left_in_step(), count - i + 1);
      proposing = after(proposing, "+c" + std::to_string(i));
    }
    EXPECT_THAT(allowed_verbs(proposing), ElementsAre(Verb::keep));
  }
}

TEST(Soosyrv8, TheKeptCandidateBecomesABlackStoneAndTheRestVanish) {
  const auto position = opened(Opening::soosyrv8, "h8 h9 j10 white a1 2 black +g7 +g8");
  EXPECT_EQ(outcome(position, keep(at("g9"))), "not_proposed");
  const auto kept = after(position, "=g8");
  EXPECT_TRUE(kept.board().holds(at("g8"), Color::black));
  EXPECT_TRUE(kept.candidates().empty());
  EXPECT_EQ(outcome(kept, place(at("g7"))), "legal");
}

TEST(FifthStones, MirrorImagesAreOneMoveEvenIfTheMirrorMissesTheCentre) {
  const auto position = opened(Opening::soosyrv8, "h8 h9 h7 white h6 3 black +g8");
  for (const Point point : points("g8 i8 g7 i7")) {
    EXPECT_EQ(outcome(position, propose(point)), "equivalent") << to_string(point);
  }
  EXPECT_EQ(outcome(position, propose(at("h9"))), "occupied");
  EXPECT_EQ(outcome(position, propose(at("g9"))), "legal");
}

TEST(FifthStones, ASymmetryMustKeepTheColours) {
  // x o  The diagonals are mirrors; the vertical is not, as it would exchange the colours.
  // o x
  const auto position = opened(Opening::soosyrv8, "h8 i8 i7 white h7 2 black +g9");
  EXPECT_EQ(outcome(position, propose(at("j6"))), "equivalent");
  EXPECT_EQ(outcome(position, propose(at("j9"))), "legal");
}

TEST(Taraguchi10, EachOfFiveStonesKeepsToItsSquareAndMayBeSwapped) {
  const auto stones = points("h8 i9 j6 e11 l12");
  for (unsigned swaps = 0; swaps < 32; ++swaps) {
    auto position = opened(Opening::taraguchi10, "");
    for (int i = 0; i < 5; ++i) {
      const Seat placer = position.turn();
      ASSERT_EQ(placer, position.owner_of(position.next_stone()));
      ASSERT_EQ(allowed_points(position)->size(), (2 * i + 1) * (2 * i + 1) - i);
      position = after(position, to_string(stones[i]));
      const bool swap = (swaps >> i & 1U) != 0;
      const Color own = position.color_of(other(placer));
      position = play(position, other(placer), choose(swap ? opposite(own) : own)).value();
      ASSERT_EQ(position.turn(), swap ? placer : other(placer));
    }
    EXPECT_FALSE(position.stage());
    EXPECT_EQ(position.turn(), position.owner_of(Color::white));
  }
}

TEST(Taraguchi10, BlackMayProposeTenFifthStonesAnywhereInPlaceOfTheLastSwaps) {
  const std::string four = "h8 white i9 black j6 white e11";
  EXPECT_EQ(outcome(opened(Opening::taraguchi10, four), declare(9)), "bad_count");
  EXPECT_EQ(story(Opening::taraguchi10, four + " 10 +a1 +a2 +a3 +a4 +a5 +a6 +a7 +a8 +a9 +a10 =a3"),
            "ABBAABBAAAAAAAAAAABB, Black is A");
  EXPECT_EQ(outcome(opened(Opening::taraguchi10, four + " white"), declare(10)), "wrong_step");
}

TEST(Opening, ATakebackUndoesASwap) {
  EXPECT_EQ(opened(Opening::swap2, "a1 b2 c4 black d5").rewound(3),
            opened(Opening::swap2, "a1 b2 c4"));
}

}  // namespace
}  // namespace inarow::gomoku
