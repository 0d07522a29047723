#include "server/bots/gomoku/analysis.hpp"

#include "server/bots/gomoku/player.hpp"
#include "server/bots/gomoku/search.hpp"
#include "tests/server/bots/games.hpp"

namespace inarow::bots {
namespace {

// Its line must be legal, and end in a five for the side that the mark says.
void expect_true(const Mark& mark, const gomoku::Position& game) {
  const bool missed = mark.kind == MarkKind::missed_win;
  gomoku::Position position = game.rewound(missed ? mark.ply : mark.ply + 1);
  for (const Point point : mark.line) {
    const auto next = play(position, position.turn(), gomoku::place(point));
    ASSERT_TRUE(next);
    position = *next;
  }
  ASSERT_TRUE(position.ending());
  EXPECT_EQ(mark.line.size() % 2, 1U);
  EXPECT_NE(mark.better, game.moves().at(mark.ply));
}

TEST(Analysis, MarksAFiveThatWasMissed) {
  const gomoku::Position game = after("a1 a2 b1 b3 c1 o15 d1 o13 a15 e1");
  const std::vector<Mark> marks = analyse(game);
  const auto missed = std::ranges::find(marks, 8U, &Mark::ply);
  ASSERT_NE(missed, marks.end());
  EXPECT_EQ(missed->kind, MarkKind::missed_win);
  EXPECT_EQ(missed->line, std::vector{Point({4, 0})});
}

TEST(Analysis, MarksTheMoveThatLostAndTheBlockThatWouldHaveHeld) {
  const gomoku::Position game = after("a1 a2 b1 o15 c1 o12 d1 l15 e1");
  const std::vector<Mark> marks = analyse(game);
  ASSERT_EQ(marks.size(), 1U);
  EXPECT_EQ(marks[0].kind, MarkKind::losing_move);
  EXPECT_EQ(marks[0].ply, 7U);
  EXPECT_EQ(marks[0].better, Point({4, 0}));
}

TEST(Analysis, MarksAFiveThatWasMissedEvenWhereTheMovePlayedStillWon) {
  const std::vector<Mark> marks = analyse(after("h8 g8 i8 a1 j8 a2 k8 a3 o15 l8 o13 a4 o11 a5"));
  const auto missed = std::ranges::find(marks, 8U, &Mark::ply);
  ASSERT_NE(missed, marks.end());
  EXPECT_EQ(missed->better, parse_point("l8"));
}

TEST(Analysis, AGameBetweenEnginesThatEndsInAFiveHasALosingMove) {
  const gomoku::Position game = after(
      "h8 g7 j10 h7 i7 g9 g10 f8 h10 i10 j8 h6 e9 g6 g11 k7 f12 i9 f10 i5 j4 g5 g8 g3 g4 j6 h4 i6 "
      "f6 k6");
  const std::vector<Mark> marks = analyse(game);
  EXPECT_EQ(std::ranges::count(marks, MarkKind::losing_move, &Mark::kind), 1);
  for (const Mark& mark : marks) expect_true(mark, game);
}

TEST(Analysis, AMissedWinByThreesComesWithItsProof) {
  const gomoku::Position game = after("h8 c3 i8 d3 j9 e4 j10 e5 b13 e3");
  const std::vector<Mark> marks = analyse(game);
  const auto missed = std::ranges::find(marks, 8U, &Mark::ply);
  ASSERT_NE(missed, marks.end());
  EXPECT_TRUE(missed->proved);
  expect_true(*missed, game);
}

TEST(Search, CutShortNeverClaimsALossThatALongerOneRefutes) {
  const gomoku::Position game =
      after("h8 g7 j10 h7 i7 g9 g10 f8 h10 i10 j8 h6 e9 g6 g11 k7 f12 i9");
  for (std::size_t ply = 6; ply < game.moves().size(); ++ply) {
    Grid grid(game.settings(), std::span(game.moves()).first(ply));
    const auto is_lost = [&grid](std::int64_t nodes) {
      TranspositionTable table(1 << 20);
      return is_loss(search(grid, table, choices_in(grid), {.nodes = nodes}).score);
    };
    const bool lost = is_lost(60'000);
    for (std::int64_t nodes = 50; nodes < 3000; nodes += nodes / 4) {
      EXPECT_TRUE(lost || !is_lost(nodes)) << ply << ", " << nodes;
    }
  }
}

TEST(Analysis, HasNothingToSayOfAnEmptyGameOrASetUp) {
  EXPECT_TRUE(analyse(after("")).empty());
  EXPECT_TRUE(
      analyse(gomoku::Position({.setup = after("a1 a2 b1 b3 c1 o15 d1 o13 a15 e1").moves()}))
          .empty());
}

TEST(Analysis, EveryMarkOfABeginnersGameCanBePlayedOut) {
  std::uint64_t seed = 0;
  for (const gomoku::Rule rule : {gomoku::Rule::renju, gomoku::Rule::caro}) {
    gomoku::Position game({rule});
    while (!game.ending())
      game = play(game, game.turn(), choose_action(game, {1, ++seed}).value()).value();
    const std::vector<Mark> marks = analyse(game);
    EXPECT_EQ(std::ranges::count(marks, MarkKind::losing_move, &Mark::kind), 1);
    EXPECT_TRUE(std::ranges::is_sorted(marks, {}, &Mark::ply));
    for (const Mark& mark : marks) expect_true(mark, game);
  }
}

}  // namespace
}  // namespace inarow::bots
