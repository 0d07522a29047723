#include "server/bots/gomoku/solver.hpp"

#include <random>

#include "server/bots/gomoku/vcf.hpp"
#include "server/bots/gomoku/zone.hpp"
#include "tests/bots/problems.hpp"
#include "tests/server/bots/games.hpp"

namespace inarow::bots {
namespace {

const SolverEffort ample{.nodes = 200'000};

Solution checked(const gomoku::Position& position) {
  Solution solution = solve(position, ample);
  EXPECT_TRUE(solution.outcome == Outcome::unknown || plays_out(position, solution));
  return solution;
}

TEST(Solver, WhiteWinsWithAFourWhoseBlockIsForbidden) {
  const std::string double_three = R"(
      x . . . . . .
      . o . . . . .
      . . o . x . .
      . . . o x . .
      . . x x . . .
      . . . . . . .)";
  const std::string double_four = R"(
      x . . . o . .
      . o . . x . .
      . . o . x . .
      . . . o x . .
      o x x x . . .
      . . . . . . .)";
  const std::string overline = R"(
      x . . . . . . .
      . o . . . . . .
      . . o . . . . .
      . . . o . . . .
      o x x x . x x o
      . . . . . . . .)";
  for (const std::string& diagram : {double_three, double_four, overline}) {
    const Solution solution = checked(picture(Rule::renju, Color::white, diagram));
    ASSERT_EQ(solution.line.size(), 3U) << diagram;
    EXPECT_EQ(solution.line.front(), parse_point("h8"));
    EXPECT_EQ(solution.line.back(), parse_point("g9"));
    EXPECT_NE(checked(picture(Rule::standard, Color::white, diagram)).line.size(), 3U);
  }
}

TEST(Solver, BlackMayNotWinByADoubleFour) {
  const std::string diagram = R"(
      . . . . o
      . . . . x
      . . . . x
      . . . . x
      o x x x .)";
  EXPECT_EQ(checked(picture(Rule::omok, Color::black, diagram)).line.size(), 3U);
  EXPECT_NE(checked(picture(Rule::renju, Color::black, diagram)).line.size(), 3U);
}

TEST(Solver, AThreeWhoseOnlyOpenFourIsForbiddenIsNoThreat) {
  const std::string diagram = R"(
      . . . o . . .
      . . . x . . .
      . . . x . . .
      . . . x . . .
      . x x . x . .)";
  const auto shortest = [&](Rule rule) {
    return checked(picture(rule, Color::black, diagram)).line.size();
  };
  EXPECT_EQ(shortest(Rule::standard), 3U);
  EXPECT_NE(shortest(Rule::renju), 3U);
}

TEST(Solver, ACounterFourAnswersTwoThreesAtOnce) {
  const std::string fork = R"(
      . . . . . . . . . . x
      . . . . x o . . . . x
      . . . o x . . . . . x
      . . . . x . . . . . .)";
  const std::string with_a_counter = fork + R"(
      x o o o . . . . . . .)";
  EXPECT_EQ(checked(picture(Rule::renju, Color::white, fork)).outcome, Outcome::loss);
  EXPECT_NE(checked(picture(Rule::renju, Color::white, with_a_counter)).outcome, Outcome::loss);
}

// Whether a stone on `defence` has to be tried against the threat to play that four.
bool is_in_zone(const gomoku::Position& position, const char* four, const char* defence) {
  Grid grid(position.settings(), position.moves());
  EXPECT_TRUE(grid.allows(cell_of(*parse_point(four)), grid.mover()));
  grid.play(cell_of(*parse_point(four)));
  CellSet zone;
  add_zone_of_four(grid, zone);
  return zone.contains(cell_of(*parse_point(defence)));
}

TEST(Solver, WhiteMayDefendByMakingBlacksFourForbidden) {
  // At h8 the row is no three while g8 is a double four, which White's g7 ends.
  const gomoku::Position position = picture(Rule::renju, Color::black, R"(
      . . . . . . . .
      . . . . o . . .
      . . . . x . . .
      . . . o x . . .
      . . . . x x . .
      . . . x . . x .
      . . . . . x x .
      . . . . . . . x)");
  EXPECT_TRUE(is_in_zone(position, "h8", "g7"));
  EXPECT_FALSE(is_in_zone(position, "h8", "c7"));
}

TEST(Solver, BlackMayDefendByMakingItsBlockAllowed) {
  // With a stone on i9 the row at g9 is a four, and a four and a three are allowed.
  const gomoku::Position position = picture(Rule::renju, Color::white, R"(
      x . . . . . .
      . o . . . . .
      . . o . x . .
      . . . o x . .
      . . x x . . .)");
  EXPECT_TRUE(is_in_zone(position, "h8", "i9"));
  EXPECT_FALSE(is_in_zone(position, "h8", "c7"));
}

TEST(Solver, SaysWhetherAMoveKeepsTheWinAndHowItIsBestResisted) {
  const std::string start = "h8 a1 i8 a15 j9 o1 j10 o15 ";
  const Solution whole = checked(after(start));
  EXPECT_EQ(whole.outcome, Outcome::win);
  EXPECT_FALSE(whole.by_fours);

  const Solution kept = solve_for(Color::black, after(start + "j8"), ample);
  EXPECT_EQ(kept.outcome, Outcome::loss);
  EXPECT_EQ(kept.line.size(), 4U);
  EXPECT_TRUE(plays_out(after(start + "j8"), kept));
  EXPECT_EQ(solve_for(Color::black, after(start + "j8"), ample).line, kept.line);
  EXPECT_EQ(solve_for(Color::black, after("h8 h9 a1"), ample).outcome, Outcome::unknown);
}

TEST(Solver, StopsWhenItsNodesOrItsTimeAreSpent) {
  const gomoku::Position open = after("h8 i9 j8 i8 i7 h6 g9 j6 k9 h10");
  EXPECT_LE(solve(open, {.nodes = 50}).nodes, 50);
  EXPECT_LE(solve(open, {.time_is_up = after_looks(0)}).nodes, 200);
}

TEST(Solver, ProvesComposedProblems) {
  const std::vector<Json> problems = testing::shared_lines("problems.jsonl");
  if (problems.empty()) GTEST_SKIP() << "There is no ../shared/data/problems.jsonl.";
  int tried = 0;
  int proved = 0;
  for (std::size_t i = 0; i < problems.size(); i += 2, ++tried) {
    const gomoku::Position position = position_of_problem(problems[i]);
    const Solution solution = solve(position, {.nodes = 600'000});
    if (solution.outcome == Outcome::unknown) continue;
    ++proved;
    EXPECT_EQ(solution.outcome, Outcome::win) << "line " << i + 1;
    EXPECT_TRUE(plays_out(position, solution)) << "line " << i + 1;
    EXPECT_TRUE(solution.by_fours || problems[i].at("kind") != "vcf") << "line " << i + 1;
  }
  EXPECT_GE(100 * proved, 97 * tried);
}

// Tries every move, with nothing but the rules. The defender may also pass.
class ExhaustiveSearch {
 public:
  ExhaustiveSearch(const gomoku::Position& position, Color attacker)
      : board_(position.board()),
        rule_(position.settings().rule),
        attacker_(attacker),
        points_(board_.points_where([&](Point point) { return board_.is_empty(point); })) {}

  // `key` numbers the stones that have been added.
  bool wins(Color mover, int plies, std::uint64_t key = 0) {
    if (plies <= 0) return false;
    const std::tuple state(key, mover, std::min(plies, 2 * board_.empty_count()));
    if (const auto known = known_.find(state); known != known_.end()) return known->second;
    const bool attacks = mover == attacker_;
    bool decided = std::ranges::any_of(points_, [&](Point point) {
      return board_.is_empty(point) && !winning_line(board_, point, mover, rule_).empty();
    });
    if (!attacks && !decided) decided = !wins(attacker_, plies - 1, key);
    for (std::size_t i = 0; i < points_.size() && !decided; ++i) {
      if (!board_.is_empty(points_[i]) || find_foul(board_, points_[i], mover, rule_)) continue;
      board_.put(points_[i], mover);
      const std::uint64_t stone = std::uint64_t{attacks ? 1U : 2U} << (2 * i);
      decided = wins(opposite(mover), plies - 1, key | stone) == attacks;
      board_.lift(points_[i]);
    }
    return known_[state] = decided == attacks;
  }

 private:
  gomoku::Board board_;
  Rule rule_;
  Color attacker_;
  std::vector<Point> points_;
  std::map<std::tuple<std::uint64_t, Color, int>, bool> known_;
};

// Random stones, with no five, on all but about that many points nearest to a random one.
gomoku::Position scattered(Rule rule, int empty, int blur, std::mt19937& random) {
  gomoku::Settings settings{rule, gomoku::min_size};
  gomoku::Board board(settings.size);
  const Cell hole =
      cell_of({2 + static_cast<int>(random() % 5), 2 + static_cast<int>(random() % 5)});
  std::multimap<int, Point, std::greater<>> furthest_first;
  for (const Point point : board.points_where([](Point) { return true; })) {
    furthest_first.emplace(10 * distance_between(cell_of(point), hole) + random() % blur, point);
  }
  for (const auto& [distance, point] : furthest_first) {
    if (board.empty_count() == empty) break;
    Color color = random() % 2 == 0 ? Color::black : Color::white;
    if (!winning_line(board, point, color, rule).empty()) color = opposite(color);
    if (!winning_line(board, point, color, rule).empty()) continue;
    board.put(point, color);
    set_up(settings, color, point);
  }
  set_up(settings, random() % 2 == 0 ? Color::black : Color::white, std::nullopt);
  return gomoku::Position(settings);
}

// Such a one with no four on it, which would leave little to search.
gomoku::Position without_fours(Rule rule, int empty, int blur, std::mt19937& random) {
  while (true) {
    gomoku::Position position = scattered(rule, empty, blur, random);
    const Grid grid(position.settings(), position.moves());
    if (grid.count(Color::black, Threat::five) + grid.count(Color::white, Threat::five) == 0) {
      return position;
    }
  }
}

TEST(Solver, AgreesWithAnExhaustiveSearchOfNearlyFullBoards) {
  for (const Rule rule : all_rules) {
    int proofs = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
      SCOPED_TRACE(std::string(gomoku::rule_names.of(rule)) + ", seed " + std::to_string(seed));
      std::mt19937 random(seed);
      const gomoku::Position position = without_fours(rule, 10, 25, random);
      const Color mover = position.next_stone();
      const Outcome outcome = checked(position).outcome;
      if (outcome == Outcome::unknown) {
        EXPECT_FALSE(ExhaustiveSearch(position, mover).wins(mover, 5));
        EXPECT_FALSE(ExhaustiveSearch(position, opposite(mover)).wins(mover, 4));
        continue;
      }
      ++proofs;
      const Color winner = outcome == Outcome::win ? mover : opposite(mover);
      EXPECT_TRUE(ExhaustiveSearch(position, winner).wins(mover, cell_count));
    }
    EXPECT_GE(proofs, 20) << gomoku::rule_names.of(rule);
  }
}

// What lets the solver leave defences out, on boards too open to search exhaustively.
TEST(Solver, NoStoneOutsideItsZoneStopsAVcf) {
  for (const Rule rule : all_rules) {
    for (unsigned seed = 0; seed < 400; ++seed) {
      std::mt19937 random(seed);
      const gomoku::Position position = without_fours(rule, 45, 1000, random);
      Grid grid(position.settings(), position.moves());
      Meter meter({});
      VcfSearch search(grid, meter);
      CellSet zone;
      grid.play(no_cell);
      const auto threat = search.find({.nodes = 200}, &zone);
      grid.undo();
      if (!threat) continue;
      grid.cells_from(grid.mover(), Threat::quiet).for_each([&](Cell cell) {
        if (zone.contains(cell) || !grid.allows(cell, grid.mover())) return;
        grid.play(cell);
        EXPECT_TRUE(search.find({.nodes = 1'000'000, .connected = false}))
            << gomoku::rule_names.of(rule) << ", seed " << seed << ", "
            << to_string(point_of(cell));
        grid.undo();
      });
    }
  }
}

}  // namespace
}  // namespace inarow::bots
