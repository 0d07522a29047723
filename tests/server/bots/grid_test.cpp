#include "server/bots/gomoku/grid.hpp"

#include <random>

#include "server/bots/gomoku/tactics.hpp"
#include "tests/server/bots/games.hpp"

namespace inarow::bots {
namespace {

// Crowded boards with no five, so that every shape and foul turns up.
template <class Check>
void on_random_grids(int games, Check check) {
  std::mt19937_64 random(9);
  for (const Rule rule : all_rules) {
    for (int game = 0; game < games; ++game) {
      const int size = game % 2 == 0 ? 9 : 20;
      Grid grid({rule, size}, {});
      const Point corner = static_cast<int>(random() % 2) * Point{size - 9, size - 9};
      for (int tries = 0; tries < 70; ++tries) {
        const Point point =
            corner + Point{static_cast<int>(random() % 9), static_cast<int>(random() % 9)};
        if (!grid.board().is_empty(point) ||
            !winning_line(grid.board(), point, grid.mover(), rule).empty()) {
          continue;
        }
        grid.play(cell_of(point));
        if (tries % 7 == 6) check(grid);
      }
    }
  }
}

TEST(Grid, SeesTheFivesAndFoulsThatTheRulesSee) {
  int fives = 0;
  int fouls = 0;
  on_random_grids(20, [&](const Grid& grid) {
    const gomoku::Board& board = grid.board();
    for (const Point point : board.points_where([&](Point p) { return board.is_empty(p); })) {
      for (const Color color : {Color::black, Color::white}) {
        const bool five = !winning_line(board, point, color, grid.rule()).empty();
        const bool foul = find_foul(board, point, color, grid.rule()).has_value();
        ASSERT_EQ(grid.cells(color, Threat::five).contains(cell_of(point)), five);
        ASSERT_EQ(grid.allows(cell_of(point), color), !foul);
        fives += five ? 1 : 0;
        fouls += foul ? 1 : 0;
      }
    }
  });
  EXPECT_GT(fives, 100);
  EXPECT_GT(fouls, 30);
}

TEST(Grid, UndoingAMoveRestoresAll) {
  on_random_grids(4, [](Grid& grid) {
    const Grid before = grid;
    before.cells_from(grid.mover(), Threat::two).for_each([&](Cell cell) {
      grid.play(cell);
      EXPECT_NE(grid.hash(), before.hash());
      grid.undo();
    });
    EXPECT_EQ(grid.hash(), before.hash());
    EXPECT_EQ(grid.score(), before.score());
    before.cells_from(Color::black, Threat::quiet).for_each([&](Cell cell) {
      EXPECT_EQ(grid.cross(cell, Color::black), before.cross(cell, Color::black));
      EXPECT_EQ(grid.cross(cell, Color::white), before.cross(cell, Color::white));
    });
  });
}

// By the rules alone: whether the attacker, having just played, wins with fours against every
// reply.
bool wins_against_all(Grid& grid) {
  const gomoku::Board board = grid.board();
  const auto makes_five = [&grid](Point point) {
    return !winning_line(grid.board(), point, grid.mover(), grid.rule()).empty();
  };
  for (const Point reply : board.points_where([&](Point p) { return board.is_empty(p); })) {
    if (makes_five(reply)) return false;
    if (find_foul(board, reply, grid.mover(), grid.rule())) continue;
    grid.play(cell_of(reply));
    int budget = 1000;
    auto win = plain_win(grid);
    if (!win) win = win_by_fours(grid, budget);
    bool holds = win.has_value();
    if (win && !makes_five(point_of(win->first)) && win->moves != 5) {
      holds = !find_foul(grid.board(), point_of(win->first), grid.mover(), grid.rule());
      grid.play(win->first);
      holds = holds && wins_against_all(grid);
      grid.undo();
    }
    grid.undo();
    if (!holds) return false;
  }
  return true;
}

TEST(Tactics, AWinByFoursHoldsAgainstEveryReply) {
  int wins = 0;
  on_random_grids(12, [&wins](Grid& grid) {
    if (grid.board().size() > 9 || plain_win(grid) || grid.count(grid.opponent(), Threat::five) > 0)
      return;
    int budget = 30;
    const auto win = win_by_fours(grid, budget);
    if (!win) return;
    ++wins;
    grid.play(win->first);
    EXPECT_TRUE(wins_against_all(grid)) << gomoku::rule_names.of(grid.rule());
    grid.undo();
  });
  EXPECT_GT(wins, 10);
}

TEST(Shapes, InCaroAFourWithAStoneBeyondEachEndIsNotOpen) {
  const auto shape_at_h8 = [](Rule rule) {
    const gomoku::Position position = after("e8 c8 f8 j8 g8 a1", rule);
    return shape_in(
        Grid(position.settings(), position.moves()).cross(cell_of({7, 7}), Color::black), 0);
  };
  EXPECT_EQ(shape_at_h8(Rule::standard), Shape::open_four);
  EXPECT_EQ(shape_at_h8(Rule::caro), Shape::four);
}

}  // namespace
}  // namespace inarow::bots
