#include <gtest/gtest.h>

#include "common/match3/deal.hpp"
#include "common/match3/hint.hpp"
#include "tests/common/match3/picture.hpp"

namespace inarow::match3 {
namespace {

const Table one_move(R"(
    . . . . .
    . . . . .
    2 3 . . .
    3 4 1 . 1
    1 1 2 . #)");

TEST(Match3Swap, OnlySideBySideTilesSwap) {
  EXPECT_EQ(one_move.swap("b1", "c2").error(), Illegal::not_adjacent);  // Diagonal.
  EXPECT_EQ(one_move.swap("c1", "e2").error(), Illegal::not_adjacent);  // Distant.
  EXPECT_EQ(one_move.swap("e2", "a3").error(), Illegal::not_adjacent);  // Wrapping round a row.
  EXPECT_EQ(one_move.swap("c2", "c2").error(), Illegal::not_adjacent);
  EXPECT_EQ(one_move.swap("e2", "f2").error(), Illegal::off_board);
  EXPECT_EQ(one_move.swap("a0", "a1").error(), Illegal::off_board);
  EXPECT_EQ(one_move.swap("z99", "z98").error(), Illegal::off_board);
}

TEST(Match3Swap, ASwapMustMakeALine) {
  EXPECT_EQ(one_move.swap("a2", "b2").error(), Illegal::no_match);
  EXPECT_EQ(one_move.swap("a1", "b1").error(), Illegal::no_match);
  EXPECT_EQ(one_move.swap("b1", "c1").error(), Illegal::no_match);
  EXPECT_EQ(one_move.swap("e2", "e1").error(), Illegal::blocker);
}

TEST(Match3Swap, EitherTileMayMakeTheLine) {
  EXPECT_EQ(one_move.swap("c1", "c2")->position, one_move.swap("c2", "c1")->position);
}

TEST(Match3Swap, TilesFallAndEachColumnIsRefilledFromItsOwnStream) {
  const Turn turn = one_move.swap("c2", "c1").value();

  ASSERT_EQ(all<Cleared>(turn).size(), 1);
  EXPECT_EQ(picture(turn).substr(10), picture(R"(
      . . . . .
      . . . . .
      2 3 . . 1
      3 4 2 . #)"));
  RandomStreams streams(one_move.key, {});
  for (const int column : {2, 0, 1}) {
    const Point top{column, 4};
    EXPECT_EQ(turn.position.board[top], plain(color(1 + streams.refill(column, 7))));
  }
  EXPECT_EQ(turn.position.cursors, streams.cursors());
  EXPECT_EQ(turn.position.score, 60);
  EXPECT_EQ(turn.position.moves_left, 9);
}

TEST(Match3Swap, AGroupScoresTimesItsStep) {
  const Table table(R"(
      . . . . .
      . . . . .
      . . . . .
      . 2 1 . .
      1 1 2 2 .)");

  const auto waves = all<Cleared>(table.swap("c2", "c1").value());

  ASSERT_GE(waves.size(), 2);
  EXPECT_EQ(waves[0].points, 60);
  EXPECT_EQ(listed(waves[1].cells), "b1 c1 d1");
  EXPECT_EQ(waves[1].step, 2);
  EXPECT_EQ(waves[1].points, 120);
}

TEST(Match3Swap, NothingIsPlayedAfterTheLastMove) {
  Table table = one_move;
  table.setup.moves = 1;
  const Position end = table.swap("c2", "c1")->position;

  EXPECT_EQ(play(table.setup, table.key, end, find_moves(end.board).at(0)).error(), Illegal::done);
}

TEST(Match3Swap, EndlessPlayCountsNoMoves) {
  Table table = one_move;
  table.setup.moves.reset();
  const Position next = table.swap("c2", "c1")->position;

  EXPECT_EQ(next.moves_left, std::nullopt);
  EXPECT_FALSE(is_done(table.setup, next));
}

TEST(Match3Swap, ABoardLeftWithNoMoveIsReshuffledForFree) {
  Table table(R"(
      1 1 5 1 .
      . . . . .
      . . . . 3+
      . . . . .
      . . . . #)");
  int reshuffles = 0;
  for (int seed = 0; seed < 20; ++seed) {
    table.key = seeded_key(std::to_string(seed));

    const Turn turn = table.swap("d5", "c5").value();

    EXPECT_TRUE(is_playable(turn.position.board));
    if (all<Shuffled>(turn).empty() || all<Cleared>(turn).size() > 1) continue;
    ++reshuffles;
    EXPECT_EQ(to_string(turn.position.board[at("e3")]), "3+");
    EXPECT_EQ(to_string(turn.position.board[at("e1")]), "#");
    EXPECT_EQ(turn.position.moves_left, 9);
    EXPECT_EQ(turn.position.score, 60);
  }
  EXPECT_GT(reshuffles, 0);
}

TEST(Match3Swap, ACascadeThatFeedsItselfIsCutOffAndReshuffled) {
  const match3::Setup setup{Board(12, 12), Jelly(12, 12), 4, true};
  const Key key = seeded_key("endless");
  Turn turn{opening(setup, key)};
  for (int moves = 0; moves < 300 && all<Shuffled>(turn).empty(); ++moves) {
    turn = play(setup, key, turn.position, hint(setup, turn.position).value()).value();
  }

  EXPECT_EQ(all<Shuffled>(turn).size(), 1);
  EXPECT_EQ(all<Cleared>(turn).back().step, max_steps);
  EXPECT_TRUE(is_playable(turn.position.board));
  EXPECT_TRUE(turn.position.board.where(is_empty).empty());
}

TEST(Match3Deal, EverySizeAndColourCountIsDealtPlainAndPlayable) {
  for (int width = min_side; width <= max_side; ++width) {
    for (int height = min_side; height <= max_side; ++height) {
      for (int colors = min_colors; colors <= max_colors; ++colors) {
        RandomStreams streams(seeded_key(std::to_string(width * 1000 + height * 10 + colors)), {});
        const Board board = deal(Board(width, height), colors, streams);
        const auto fits = [&](Tile tile) {
          return is_plain(tile) && has_color(tile) && number_of(tile.color) <= colors;
        };
        EXPECT_EQ(board.where(fits).size(), width * height) << to_string(board);
        EXPECT_TRUE(is_playable(board)) << to_string(board);
      }
    }
  }
}

TEST(Match3Deal, AGivenBoardWithNoMoveIsReshuffledWithItsOwnTiles) {
  const Table table(R"(
      1 . . . 2
      . . . . .
      . . 3 . .
      . . . . .
      4 . . . 1)");
  ASSERT_FALSE(has_move(table.setup.layout));

  const Board board = opening(table.setup, table.key).board;

  EXPECT_TRUE(is_playable(board));
  const auto sorted = [](std::string text) {
    std::sort(text.begin(), text.end());
    return text;
  };
  EXPECT_EQ(sorted(to_string(board)), sorted(to_string(table.setup.layout)));
}

TEST(Match3Deal, TilesThatNoShuffleCanHelpAreRecoloured) {
  const Board board = drawn(R"(
      # # # # #
      # # # # #
      # # # # #
      # # # # #
      1 2 3 4 2-)");
  RandomStreams streams(seeded_key("recolour"), {});

  const Board mixed = reshuffle(board, 4, streams);

  EXPECT_TRUE(is_playable(mixed));
  EXPECT_EQ(mixed.where(is_blocker).size(), 20);
  EXPECT_EQ(to_string(mixed[at("e1")]), "2-");
}

TEST(Match3Deal, AsALastResortSpecialsKeepTheirPlaceButNotTheirColour) {
  const Board board = drawn(R"(
      # #  #  #  #
      # #  #  #  #
      # #  #  #  #
      # #  #  #  #
      3 2- 2| 2+ #)");
  for (int seed = 0; seed < 20; ++seed) {
    RandomStreams streams(seeded_key(std::to_string(seed)), {});

    const Board mixed = reshuffle(board, 4, streams);

    EXPECT_TRUE(is_playable(mixed));
    for (const Point cell : board.cells()) EXPECT_EQ(mixed[cell].kind, board[cell].kind);
  }
}

TEST(Match3Hint, PrefersTheSwapThatMakesASpecial) {
  const Table table(R"(
      2 2 . 2 .
      . . 2 . .
      . . . . .
      . . 1 . .
      1 1 . . .)");

  EXPECT_EQ(hint(table.setup, table.position()), (Swap{at("c4"), at("c5")}));
}

TEST(Match3Hint, PrefersTheSwapThatServesAGoal) {
  Table table(R"(
      2 2 . . .
      . . 2 . .
      . . . . .
      . . 1 . .
      1 1 . . .)");
  EXPECT_EQ(hint(table.setup, table.position()), (Swap{at("c1"), at("c2")}));

  table.setup.goals = {{GoalType::collect, 9, color(2)}};

  EXPECT_EQ(hint(table.setup, table.position()), (Swap{at("c4"), at("c5")}));
}

}  // namespace
}  // namespace inarow::match3
