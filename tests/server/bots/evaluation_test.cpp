#include "server/bots/gomoku/evaluation.hpp"

#include <random>
#include <set>

#include "tests/bots/problems.hpp"
#include "tests/server/bots/games.hpp"

namespace inarow::bots {
namespace {

// Up to `stones` at random, with passes among them, and no five.
gomoku::Position scattered(gomoku::Rule rule, int stones, std::mt19937_64& random) {
  gomoku::Position position({rule, gomoku::min_size});
  std::vector<Point> points = position.board().points_where([](Point) { return true; });
  std::ranges::shuffle(points, random);
  for (const Point point : std::span(points).first(stones)) {
    const auto makes_five = [&] {
      return !winning_line(position.board(), point, position.next_stone(), rule).empty();
    };
    if (random() % 4 == 0 || makes_five()) position.record(gomoku::pass());
    if (!makes_five()) position.record(gomoku::place(point));
  }
  return position;
}

TEST(Evaluation, AFourThreeIsAProvedWin) {
  const gomoku::Position position = picture(gomoku::Rule::freestyle, Color::white, R"(
      x o o o . .
      . . . . o .
      . . . . o .)");
  const Evaluation evaluation = evaluate(position, 2000, 3);
  EXPECT_EQ(evaluation.winner, Color::white);
  EXPECT_EQ(evaluation.chance, 0);
  EXPECT_EQ(evaluation.line.size(), 5U);
  EXPECT_EQ(evaluation.best.size(), 3U);
  EXPECT_EQ(evaluation.best.at(0).at, parse_point("g13"));
}

TEST(Evaluation, AnOpenFourIsAProvedLossForTheOtherSide) {
  const Evaluation evaluation =
      evaluate(picture(gomoku::Rule::renju, Color::white, ". x x x x ."), 2000, 3);
  EXPECT_EQ(evaluation.winner, Color::black);
  EXPECT_EQ(evaluation.line.size(), 2U);
  EXPECT_EQ(evaluation.best.at(0).chance, 1);
}

TEST(Evaluation, TheBestMovesAreInOrderForTheMover) {
  const Evaluation evaluation = evaluate(after("h8 h9 i9"), 5000, 3);
  EXPECT_FALSE(evaluation.winner);
  EXPECT_GT(evaluation.plies, 1);
  ASSERT_EQ(evaluation.best.size(), 3U);
  EXPECT_EQ(evaluation.chance, evaluation.best[0].chance);
  EXPECT_TRUE(std::ranges::is_sorted(evaluation.best, {}, &RatedMove::chance));
}

TEST(Evaluation, AnEmptyBoardIsOpenedInTheCentre) {
  EXPECT_EQ(evaluate(after(""), 2000, 3).best.at(0).at, parse_point("h8"));
}

TEST(Evaluation, AnyStonesWithoutAFiveGetLegalMovesAndATrueLine) {
  std::mt19937_64 random(1);
  for (const gomoku::Rule rule : all_rules) {
    for (int round = 0; round < 4 * 82; ++round) {
      SCOPED_TRACE(std::string(gomoku::rule_names.of(rule)) + " " + std::to_string(round));
      const gomoku::Position position = scattered(rule, round / 4, random);
      const Evaluation evaluation = evaluate(position, round % 4 * 400, 3);
      std::set<Point> points;
      for (const RatedMove& move : evaluation.best) {
        EXPECT_TRUE(judge(position, position.turn(), gomoku::place(move.at)));
        EXPECT_TRUE(points.insert(move.at).second);
      }
      const Outcome outcome =
          evaluation.winner == position.next_stone() ? Outcome::win : Outcome::loss;
      EXPECT_EQ(evaluation.winner.has_value(), plays_out(position, {outcome, evaluation.line}));
      if (position.board().empty_count() == 0) {
        EXPECT_EQ(evaluation.chance, 0.5);
      }
    }
  }
}

}  // namespace
}  // namespace inarow::bots
