#include "server/bots/gomoku/analysis.hpp"

#include "server/bots/gomoku/player.hpp"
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
