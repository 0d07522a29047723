#include "server/puzzles/puzzle.hpp"

#include <set>

#include "server/bots/gomoku/player.hpp"
#include "tests/server/bots/games.hpp"
#include "tests/server/puzzles/following.hpp"

namespace inarow::puzzles {
namespace {

using bots::after;
using bots::picture;
using gomoku::Color;
using gomoku::Illegal;
using gomoku::Rule;
using Moves = std::vector<gomoku::Move>;

Point at(std::string_view name) { return parse_point(name).value(); }

// White wins at h10.
const gomoku::Position four_three = picture(Rule::freestyle, Color::white, R"(
    . . . x . . .
    x . x x . . .
    . . x o x . .
    . x o o o . .
    . . . . o . .
    . . . o . . .)");

// White wins at h8, as Black may not block at g9.
const std::string trap = R"(
    x . . . . . . o
    . o . . . . . .
    . . o . x . . .
    . . . o x . . .
    . . x x . . . .
    o . . . . . . .)";

gomoku::Position then(const gomoku::Position& game, std::string_view move) {
  return play(game, game.turn(), gomoku::place(at(move))).value();
}

gomoku::Settings set_up(const std::string& moves, Rule rule = Rule::freestyle) {
  return {.rule = rule, .setup = after(moves).moves()};
}

TEST(PuzzleId, IsTheSameHoweverThePositionIsTurnedOrWasReached) {
  const std::string id = id_of(set_up("h8 h9 j9"));
  EXPECT_EQ(id.size(), 10U);
  EXPECT_EQ(id_of(set_up("j9 h9 h8")), id);
  EXPECT_EQ(id_of(set_up("h8 g8 g10")), id);
  EXPECT_NE(id_of(set_up("h9 h8 j9")), id);
  EXPECT_NE(id_of(set_up("h8 h9 j9", Rule::renju)), id);
  EXPECT_NE(id_of({.setup = {at("h8"), at("h9"), at("j9"), std::nullopt}}), id);
  EXPECT_EQ(id_of({.size = 20, .setup = {at("a2")}}), id_of({.size = 20, .setup = {at("s20")}}));
}

TEST(PuzzleAt, RatesATrapBelowAFourThree) {
  EXPECT_NEAR(puzzle_at(picture(Rule::renju, Color::white, trap)).value().rating, 900, 100);
  EXPECT_NEAR(puzzle_at(four_three).value().rating, 1200, 50);
}

TEST(PuzzleAt, NeedsAWinHoweverPlain) {
  EXPECT_FALSE(puzzle_at(after("h8 h9")));
  const gomoku::Position four = after("a1 b1 a2 b2 a3 b3 a4 b4");
  follow_solution(puzzle_at(four).value().settings);
  EXPECT_FALSE(puzzle_at(then(four, "a5")));
}

TEST(Respond, ARightMoveGetsADefenceAndTheLastGetsTheRest) {
  const Response first = respond(four_three.settings(), {}, at("h10")).value();
  EXPECT_EQ(first.verdict, Verdict::right);
  EXPECT_EQ(first.line, Moves{at("i10")});
  const Moves played{at("h10"), at("i10")};
  for (const char* end : {"i11", "e7"}) {
    const Response last = respond(four_three.settings(), played, at(end)).value();
    EXPECT_EQ(last.verdict, Verdict::solved);
    EXPECT_EQ(last.line.size(), 2U);
  }
}

TEST(Respond, ASlowerWinIsRightToo) {
  const gomoku::Settings puzzle = picture(Rule::freestyle, Color::black, R"(
      o x x x . . . .
      . . . . x . . .
      . . . . x . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      o x x x . . . .)")
                                      .settings();
  ASSERT_EQ(solution(puzzle, {}).size(), 5U);
  const Response response = respond(puzzle, {}, at("h7")).value();
  ASSERT_EQ(response.verdict, Verdict::right);
  follow_solution(puzzle, {at("h7"), response.line.at(0)});
}

TEST(Respond, AMoveThatLetsTheWinGoIsWrong) {
  for (const char* move : {"i10", "a1"}) {
    EXPECT_EQ(respond(four_three.settings(), {}, at(move)).value().verdict, Verdict::wrong);
  }
}

TEST(Respond, AnIllegalMoveIsRefusedWithItsReason) {
  const gomoku::Settings puzzle = picture(Rule::renju, Color::black, trap).settings();
  EXPECT_EQ(respond(puzzle, {}, at("g9")).error(), Illegal::double_three);
  EXPECT_EQ(respond(puzzle, {}, at("g10")).error(), Illegal::occupied);
  EXPECT_EQ(respond(puzzle, {}, at("p1")).error(), Illegal::off_board);
  EXPECT_EQ(respond(puzzle, Moves{at("a1")}, at("a2")).error(), Illegal::out_of_turn);
  EXPECT_EQ(respond(puzzle, Moves{at("a1"), at("a1")}, at("a2")).error(), Illegal::occupied);
}

TEST(Respond, NoDefenceHoldsOutLongerThanTheOneGiven) {
  int with_a_choice = 0;
  for (const Puzzle& puzzle : built_in()) {
    if (puzzle.rating < 1500 || puzzle.rating > 1530) continue;
    SCOPED_TRACE(id_of(puzzle.settings));
    const Moves line = solution(puzzle.settings, {});
    std::set<std::size_t> lengths;
    for (const Point defence : gomoku::Board(15).points_where([](Point) { return true; })) {
      lengths.insert(solution(puzzle.settings, Moves{line.at(0), defence}).size());
    }
    EXPECT_EQ(*lengths.rbegin() + 2, line.size());
    if (lengths.size() > 3) ++with_a_choice;
  }
  EXPECT_GT(with_a_choice, 0);
}

TEST(FindPuzzles, SaysWhetherThePlayerMissedTheWin) {
  for (const auto& [move, missed] : {std::pair("h10", false), {"a1", true}}) {
    const std::vector<Find> finds = find_puzzles(then(four_three, move));
    ASSERT_EQ(finds.size(), 1U);
    EXPECT_EQ(finds[0].puzzle.settings, four_three.settings());
    EXPECT_EQ(finds[0].missed, missed);
  }
}

TEST(FindPuzzles, FindsATrapOnlyInRenju) {
  EXPECT_EQ(find_puzzles(picture(Rule::renju, Color::white, trap)).size(), 1U);
  EXPECT_TRUE(find_puzzles(picture(Rule::standard, Color::white, trap)).empty());
}

TEST(FindPuzzles, PassesOverWhatIsObviousOrEarlyOrWonByAnyMove) {
  const auto has_one = [](const std::string& diagram) {
    const gomoku::Position position = picture(Rule::freestyle, Color::black, "\n\n" + diagram);
    EXPECT_TRUE(puzzle_at(position)) << diagram;
    return !find_puzzles(position).empty();
  };
  EXPECT_FALSE(has_one(R"(
      . x x x . . . . o
      o . . . . . o . .
      . . o . o . . . o
      o . . . . . . . .)"));
  EXPECT_FALSE(has_one(R"(
      o x x x . .
      . . . . x .
      . . . . x .)"));
  EXPECT_FALSE(has_one(R"(
      . x x . . . . x x .
      . x x . . . . x x .
      . . . . . . . . . .
      . x x . . . . x x .)"));
}

TEST(FindPuzzles, WhatItFindsCanBeSolvedUnderEveryRuleAndSize) {
  for (const Rule rule : bots::all_rules) {
    int found = 0;
    for (const int size : {9, 14, 15, 20}) {
      SCOPED_TRACE(std::string(gomoku::rule_names.of(rule)) + " " + std::to_string(size));
      gomoku::Position game({rule, size, gomoku::Opening::swap2});
      while (const auto action =
                 game.ending() ? std::nullopt : bots::choose_action(game, {3, game.log().size()})) {
        game = play(game, game.turn(), *action).value();
      }
      for (const Find& find : find_puzzles(game)) {
        EXPECT_EQ(find.puzzle.settings.opening, gomoku::Opening::free);
        follow_solution(find.puzzle.settings);
        ++found;
      }
    }
    EXPECT_GT(found, 0);
  }
}

}  // namespace
}  // namespace inarow::puzzles
