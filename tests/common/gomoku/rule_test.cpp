#include <algorithm>

#include "common/gomoku/run.hpp"
#include "tests/common/gomoku/diagram.hpp"

namespace inarow::gomoku {
namespace {

TEST(Gomoku, BlackMovesFirstAndTurnsAlternate) {
  EXPECT_EQ(judge(Position({}), Seat::second, place(at("h8"))).error(), Illegal::out_of_turn);
  const auto position = after(Rule::freestyle, "h8");
  EXPECT_TRUE(position.board().holds(at("h8"), Color::black));
  EXPECT_EQ(judge(position, Seat::first, place(at("h9"))).error(), Illegal::out_of_turn);
  EXPECT_TRUE(judge(position, Seat::second, place(at("h9"))));
}

TEST(Gomoku, AStoneGoesOnAnEmptyPointOfTheBoard) {
  const auto position = after(Position({.size = 9}), "e5");
  EXPECT_EQ(outcome(position, place(at("e5"))), "occupied");
  EXPECT_EQ(outcome(position, place(at("i9"))), "legal");
  for (const Point point : points("j1 a10 a0 z99")) {
    EXPECT_EQ(outcome(position, place(point)), "off_board");
  }
}

void expect_win_from_each_place(const std::vector<Point>& line, int size) {
  for (const Point last : line) {
    Settings settings{Rule::standard, size};
    for (const Point point : line) {
      if (point != last) settings.setup.insert(settings.setup.end(), {point, std::nullopt});
    }
    const auto won = play(Position(settings), Seat::first, place(last));
    ASSERT_EQ(won->ending(), (Ending{Finish::five, line})) << to_string(last);
    ASSERT_EQ(outcome(*won, place(at("a1"))), "game_over");
  }
}

TEST(Gomoku, EveryFiveWinsWhicheverOfItsStonesComesLast) {
  for (const int size : {min_size, default_size, max_size}) {
    const Board board(size);
    int lines = 0;
    for (const Point step : directions) {
      for (const Point p :
           board.points_where([&](Point q) { return board.contains(q + 4 * step); })) {
        expect_win_from_each_place({p, p + step, p + 2 * step, p + 3 * step, p + 4 * step}, size);
        ++lines;
      }
    }
    EXPECT_EQ(lines, 4 * (size - 2) * (size - 4));
  }
}

TEST(Gomoku, AGapBreaksALine) { EXPECT_EQ(black_star(Rule::freestyle, "x x . x * x"), "legal"); }

TEST(Gomoku, ShortRunsThroughOnePointDoNotAddUp) {
  EXPECT_EQ(black_star(Rule::freestyle, R"(
      x . x . .
      . x x x .
      x x * x .
      . x x x .)"),
            "legal");
}

TEST(Gomoku, ALineDoesNotWrapRoundTheEdge) {
  const auto position = after(Position({.size = 20}), "r1 a9 s1 b9 t1 c9 a2 d9");
  EXPECT_EQ(outcome(position, place(at("b2"))), "legal");
}

TEST(Gomoku, SixInARowDependsOnTheRule) {
  const auto six = [](Rule rule) {
    return outcome(after(rule, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9"), place(at("h8")));
  };
  EXPECT_EQ(six(Rule::freestyle), "five");
  EXPECT_EQ(six(Rule::standard), "legal");
  EXPECT_EQ(six(Rule::renju), "overline");
  EXPECT_EQ(six(Rule::caro), "legal");
  EXPECT_EQ(six(Rule::omok), "legal");
}

TEST(Gomoku, TheLineOfAFreestyleOverlineIsAllOfIt) {
  EXPECT_EQ(after(Rule::freestyle, "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8").ending()->line,
            points("e8 f8 g8 h8 i8 j8"));
}

TEST(Gomoku, AStoneThatWasTakenBackCountsForNothing) {
  const auto undone = after(Rule::freestyle, "d8 a1 e8 a3 f8 a5 g8 a7").rewound(6);
  EXPECT_EQ(undone, after(Rule::freestyle, "d8 a1 e8 a3 f8 a5"));
  EXPECT_EQ(outcome(undone, place(at("h8"))), "legal");
}

TEST(Gomoku, TheLastEmptyPointDrawsUnlessItMakesFive) {
  const auto last_point = [](const std::string& top_row) {
    return star(Rule::freestyle, Color::black, top_row + R"(
        o o x x o o x x o
        x x o o x x o o x
        o o x x o o x x o
        x x o o x x o o x
        o o x x o o x x o
        x x o o x x o o x
        o o x x o o x x o
        x x o o x x o o x)",
                at("a9"), 9);
  };
  EXPECT_EQ(last_point("x x o o * x o o x"), "board_full");
  EXPECT_EQ(last_point("x x x x * o o o x"), "five");
}

TEST(Caro, AFiveWinsUnlessEnemyStonesTouchBothEnds) {
  EXPECT_EQ(black_star(Rule::caro, ". x x * x x ."), "five");
  EXPECT_EQ(black_star(Rule::caro, "o x x * x x ."), "five");
  EXPECT_EQ(black_star(Rule::caro, "o . x x * x x o"), "five");
  EXPECT_EQ(black_star(Rule::caro, "o x x * x x o"), "legal");
  EXPECT_EQ(star(Rule::caro, Color::white, "x o o * o o x"), "legal");
}

TEST(Caro, TheEdgeDoesNotShutALine) {
  EXPECT_EQ(star(Rule::caro, Color::black, "x x * x x o", at("a8")), "five");
}

TEST(Setup, StonesAreInPlaceAndTheNextColourMoves) {
  const Position position({.setup = {at("h8"), std::nullopt, at("i8")}});
  EXPECT_TRUE(position.board().holds(at("i8"), Color::black));
  EXPECT_EQ(position.turn(), Seat::second);
  EXPECT_EQ(after(position, "a1").rewound(0), position);
}

TEST(Setup, TheFirstImpossibleMoveIsNamed) {
  const auto fault = [](Rule rule, const std::string& moves) {
    const auto list = points(moves);
    const auto bad = check_setup({.rule = rule, .setup = {list.begin(), list.end()}});
    return bad ? std::to_string(bad->index) + " " + std::string(illegal_names.of(bad->why)) : "";
  };
  EXPECT_EQ(fault(Rule::freestyle, "h8 h9"), "");
  EXPECT_EQ(fault(Rule::freestyle, "h8 h8"), "1 occupied");
  EXPECT_EQ(fault(Rule::freestyle, "p1"), "0 off_board");
  EXPECT_EQ(fault(Rule::freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5"), "8 game_over");
  EXPECT_EQ(fault(Rule::renju, "g8 a1 i8 a3 h7 a5 h9 a7 h8"), "8 double_three");
}

}  // namespace
}  // namespace inarow::gomoku
