#include "common/gomoku/foul.hpp"

#include <algorithm>

#include "common/gomoku/run.hpp"

namespace inarow::gomoku {
namespace {

// The recursion ends by itself, as each level adds a stone, but a contrived board makes it take
// exponential time. Past this many stones tried for one point, two apparent threes count as two.
constexpr int max_trials = 200;

// Tries stones out on a board of its own, and leaves it as it found it.
class FoulFinder {
 public:
  FoulFinder(const Board& board, Color color, Rule rule)
      : board_(board), color_(color), bans_only_threes_(rule == Rule::omok) {}

  std::optional<Foul> judge(Point point) {
    trials_ = 0;
    const auto foul = try_stone(point);
    return trials_ > max_trials ? Foul::double_three : foul;
  }

 private:
  std::optional<Foul> try_stone(Point point) {
    if (++trials_ > max_trials || makes_five(point)) return std::nullopt;
    board_.put(point, color_);
    const auto foul = judge_placed(point);
    board_.lift(point);
    return foul;
  }

  std::optional<Foul> judge_placed(Point point) {
    std::array<Run, directions.size()> maybe_threes;
    int maybe_count = 0;
    int fours = 0;
    for (const Point direction : directions) {
      const Run run = run_at(point, direction);
      if (run.length > 5 && !bans_only_threes_) return Foul::overline;
      const int fours_here = count_fours(run);
      fours += fours_here;
      const auto [before, after] = run.ends();
      if (fours_here == 0 && (is_eye(before, direction) || is_eye(after, direction))) {
        maybe_threes[maybe_count++] = run;
      }
    }
    if (fours >= 2 && !bans_only_threes_) return Foul::double_four;
    int threes = 0;
    for (int i = 0; threes < 2 && threes + (maybe_count - i) >= 2; ++i) {
      if (is_three(maybe_threes[i])) ++threes;
    }
    return threes == 2 ? std::optional(Foul::double_three) : std::nullopt;
  }

  [[nodiscard]] Run run_at(Point point, Point direction) const {
    return run_through(board_, point, direction, color_);
  }

  [[nodiscard]] bool makes_five(Point point) const {
    return std::ranges::any_of(
        directions, [&](Point direction) { return run_at(point, direction).length == 5; });
  }

  // How many of a run's ends would make exactly five of it.
  [[nodiscard]] int count_completions(const Run& run) const {
    return static_cast<int>(std::ranges::count_if(run.ends(), [&](Point end) {
      return board_.is_empty(end) && run_at(end, run.direction).length == 5;
    }));
  }

  // Both ends of .xxxx. complete the same four; those of x.xxx.x complete two different ones.
  [[nodiscard]] int count_fours(const Run& run) const {
    const int completions = count_completions(run);
    return run.length == 4 ? std::min(completions, 1) : completions;
  }

  // Whether a stone here would make a four that is open at both ends.
  bool is_eye(Point point, Point direction) {
    if (!board_.is_empty(point)) return false;
    const Run run = run_at(point, direction);
    if (run.length != 4) return false;
    board_.put(point, color_);
    const bool open = count_completions(run) == 2;
    board_.lift(point);
    return open;
  }

  bool is_three(const Run& run) {
    return std::ranges::any_of(run.ends(), [&](Point end) {
      return is_eye(end, run.direction) && !makes_five(end) && !try_stone(end);
    });
  }

  Board board_;
  Color color_;
  bool bans_only_threes_;
  int trials_ = 0;
};

// Whether the empty point has enough stones in line with it: two in each of two directions, or four
// in one. Few points have, and only those are worth a trial.
class FoulFilter {
 public:
  FoulFilter(const Board& board, Color color) {
    for (int row = 0; row < board.size(); ++row) {
      for (int column = 0; column < board.size(); ++column) {
        if (board.holds({column, row}, color)) add_stone(board, {column, row}, color);
      }
    }
  }

  [[nodiscard]] bool passes(Point point) const {
    int pairs = 0;
    for (const int stones : in_line_[point.row][point.column]) pairs += stones / 2;
    return pairs >= 2;
  }

 private:
  void add_stone(const Board& board, Point stone, Color color) {
    for (std::size_t line = 0; line < directions.size(); ++line) {
      for (const Point step : {directions[line], -1 * directions[line]}) {
        for (int distance = 1; distance <= 4; ++distance) {
          const Point point = stone + distance * step;
          if (!board.contains(point) || board.holds(point, opposite(color))) break;
          ++in_line_[point.row][point.column][line];
        }
      }
    }
  }

  using Counts = std::array<std::uint8_t, directions.size()>;
  std::array<std::array<Counts, max_size>, max_size> in_line_{};
};

}  // namespace

std::optional<Foul> find_foul(const Board& board, Point point, Color color, Rule rule) {
  if (!is_restricted(color, rule)) return std::nullopt;
  return FoulFinder(board, color, rule).judge(point);
}

std::map<Point, Foul> forbidden_points(const Board& board, Color color, Rule rule) {
  std::map<Point, Foul> fouls;
  if (!is_restricted(color, rule)) return fouls;
  FoulFinder finder(board, color, rule);
  const FoulFilter filter(board, color);
  const auto may_be_foul = [&](Point point) {
    return filter.passes(point) && board.is_empty(point);
  };
  for (const Point point : board.points_where(may_be_foul)) {
    if (const auto foul = finder.judge(point)) fouls.emplace(point, *foul);
  }
  return fouls;
}

}  // namespace inarow::gomoku
