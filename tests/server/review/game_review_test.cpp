#include "server/review/game_review.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <cstdlib>
#include <string>
#include <vector>

#include "tests/server/review/matches.hpp"

namespace inarow::review {
namespace {

using namespace std::chrono_literals;
using bots::Remark;
using testing::ElementsAre;

std::string moves_of(const GameReview& review) {
  std::string text;
  for (const MoveReview& move : review.moves) {
    text += (text.empty() ? "" : " ") + std::to_string(move.number) + "." + move.move;
  }
  return text;
}

std::vector<Millis> times_of(const GameReview& review) {
  std::vector<Millis> times;
  for (const MoveReview& move : review.moves) times.push_back(move.time.value());
  return times;
}

TEST(GameReview, AMoveThatWasTakenBackIsLeftOutWithItsTime) {
  LoggedMatch match(Json{{"rule", "renju"}});
  match.play("h8 i9", 2s).play("a1", 30s).take_back(Seat::first).play("j8 pass", 5s);
  const auto reviews = match.resign(Seat::first).review();
  EXPECT_EQ(moves_of(reviews.first), "1.h8 3.j8");
  EXPECT_EQ(moves_of(reviews.second), "2.i9 4.pass");
  EXPECT_THAT(times_of(reviews.first), ElementsAre(2s, 5s));
}

TEST(GameReview, AfterASwapEachSeatHasTheStonesOfItsNewColour) {
  LoggedMatch match(Json{{"opening", "swap2"}});
  match.play("h8 i9 j8").act(Seat::second, {{"type", "choose"}, {"color", "black"}});
  const auto reviews = match.play("i8", 3s).play("i7", 7s).resign(Seat::first).review();
  EXPECT_EQ(moves_of(reviews.first), "4.i8");
  EXPECT_EQ(moves_of(reviews.second), "5.i7");
  EXPECT_THAT(times_of(reviews.second), ElementsAre(7s));
}

TEST(GameReview, EveryOpeningLeavesTheSeatsAlternateMoves) {
  for (const char* opening : {"pro", "swap", "swap2", "soosyrv8", "taraguchi10"}) {
    const auto reviews =
        LoggedMatch({{"rule", "renju"}, {"opening", opening}}).let_bots_play({2, 2}).review();
    const int apart = reviews.first.moves.at(0).number - reviews.second.moves.at(0).number;
    EXPECT_EQ(std::abs(apart), 1) << opening;
  }
}

TEST(GameReview, TheBlockOfAFourAndAFiveHaveNoDifficulty) {
  const auto reviews = LoggedMatch().play("h8 g8 i8 h9 j8 i10 k8 l8 a1 j11 a3 f7").review();
  EXPECT_EQ(reviews.second.moves.at(3), (MoveReview{8, "l8", "l8", {100, 0}, 1s}));
  EXPECT_EQ(reviews.second.moves.back(), (MoveReview{12, "f7", "f7", {100, 0}, 1s}));
}

TEST(GameReview, AnIgnoredThreatIsRemarkedOn) {
  const auto reviews = LoggedMatch().play("h8 h9 i8 j10 j8 g11").resign(Seat::second).review();
  EXPECT_EQ(reviews.second.moves.back().grade.remark, Remark::ignored_three);
  const auto four = LoggedMatch().play("h8 g8 i8 h9 j8 i10 k8 j11").resign(Seat::second).review();
  EXPECT_EQ(four.second.moves.back().grade.remark, Remark::ignored_four);
  EXPECT_EQ(four.second.moves.back().best, "l8");
}

TEST(GameReview, ItIsTheSameEachTimeAndReadsBackAsWritten) {
  LoggedMatch match;
  GameReview review = match.let_bots_play({6, 5}).review().first;
  EXPECT_EQ(match.review().first, review);
  review.moves.at(0).time.reset();
  review.moves.at(1).grade.remark = Remark::deep_win;
  EXPECT_EQ(read_review(parse_json(to_text(write_review(review)))), review);
  EXPECT_THROW(static_cast<void>(read_review(
                   parse_json(R"({"game":"gomoku", "thrown":false, "moves":[[1, "h8"]]})"))),
               BadInput);
}

TEST(GameReview, AnUnfinishedMatchIsRefused) {
  EXPECT_THROW(static_cast<void>(LoggedMatch().play("h8").review()), BadInput);
}

TEST(GameReview, ALongDuelListsEverySwapAndGradesTheFirst) {
  LoggedMatch duel({{"mode", "duel"}, {"moves", 100}}, "match3");
  const GameReview review = duel.let_bots_play({1, 1}).review().second;
  ASSERT_EQ(review.moves.size(), 100U);
  EXPECT_NE(review.moves.front().best, "");
  EXPECT_EQ(review.moves.back().best, "");
  EXPECT_EQ(review.moves.back().time, 1s);
}

TEST(ThrownGame, ResigningOrTimingOutEarlyInASoundPosition) {
  const auto resigned = LoggedMatch().play("h8 i9 j8 i8").resign(Seat::first).review();
  EXPECT_TRUE(resigned.first.thrown);
  EXPECT_FALSE(resigned.second.thrown);
  EXPECT_TRUE(LoggedMatch().play("h8 a1").resign(Seat::second).review().second.thrown);
  LoggedMatch timed(Json{{"clock", {{"initial_ms", 60'000}}}});
  EXPECT_TRUE(timed.play("h8 i9 j8 i8").wait(61s).review().first.thrown);
  LoggedMatch duel({{"mode", "duel"}}, "match3");
  EXPECT_TRUE(duel.resign(Seat::second).review().second.thrown);
}

TEST(ThrownGame, PlayingFarAwayOrIgnoringAFour) {
  EXPECT_TRUE(LoggedMatch().play("h8 a1 i8 a3 j8 a5 k8 a7 l8").review().second.thrown);
  EXPECT_TRUE(LoggedMatch().play("a1 b1 a2 b2 a3 b3 a4 b4 a5").review().second.thrown);
}

TEST(ThrownGame, NotResigningALostPositionNorOverlookingOneThree) {
  const std::string overlooked = "h8 h9 i8 i9 j8 g10 k8";
  EXPECT_FALSE(LoggedMatch().play(overlooked).resign(Seat::second).review().second.thrown);
  EXPECT_FALSE(LoggedMatch().play(overlooked + " l8 g8").review().second.thrown);
}

TEST(ThrownGame, NotADuelLostByRandomSwaps) {
  LoggedMatch duel({{"mode", "duel"}}, "match3");
  EXPECT_FALSE(duel.let_bots_play({1, 6}).review().first.thrown);
}

}  // namespace
}  // namespace inarow::review
