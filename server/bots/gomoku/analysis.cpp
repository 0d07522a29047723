#include "server/bots/gomoku/analysis.hpp"

#include <algorithm>

#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

// In nodes. The first is shared out over the game; the rest go to the moves that look like errors.
constexpr std::int64_t survey_nodes = 600'000;
constexpr std::int64_t most_nodes_a_position = 20'000;
constexpr std::int64_t second_look_nodes = 120'000;
constexpr std::int64_t all_nodes = 1'800'000;
constexpr std::int64_t line_nodes = 4000;
constexpr std::size_t longest_line = 81;
constexpr std::size_t most_marks = 40;
constexpr std::size_t analysis_bytes = std::size_t{6} << 20U;

// It goes backwards, so that what is proven of a position helps with the one before it.
class Analyst {
 public:
  explicit Analyst(const gomoku::Position& finished)
      : moves_(finished.moves()),
        first_(finished.settings().setup.size()),
        grid_(finished.settings(), moves_),
        nodes_(std::min(most_nodes_a_position, survey_nodes / (std::ssize(moves_) + 1))) {}

  std::vector<Mark> marks() {
    Finding after = ended_in_five() ? Finding{.score = -win_score} : look(second_look_nodes);
    // While the eventual winner has had a forced win ever since.
    bool decided = is_win(std::abs(after.score));
    for (std::size_t ply = moves_.size(); ply-- > first_ && marks_.size() < most_marks;) {
      grid_.undo();
      const Cell played = moves_[ply] ? cell_of(*moves_[ply]) : no_cell;
      Finding before = is_loss(after.score) ? Finding{played, -after.score - 1} : look(nodes_);
      if (decided && is_win(after.score) && !is_loss(before.score)) {
        before = look_again(before);
        if (!is_loss(before.score)) {
          decided = false;
          mark_loss(ply, played, before);
        }
      }
      if (is_win(before.score) && !is_loss(after.score)) judge_miss(ply, played, before, after);
      after = before;
    }
    std::ranges::reverse(marks_);
    return std::move(marks_);
  }

 private:
  [[nodiscard]] bool ended_in_five() const {
    return !moves_.empty() && moves_.back() &&
           !winning_line(grid_.board(), *moves_.back(), grid_.waiter(), grid_.rule()).empty();
  }

  Finding look(std::int64_t nodes) {
    const Finding found = search(grid_, memory_, choices_in(grid_), {.nodes = nodes});
    spent_ += found.nodes;
    return found;
  }

  Finding look_again(const Finding& first) {
    return spent_ < all_nodes ? look(second_look_nodes) : first;
  }

  void mark_loss(std::size_t ply, Cell played, const Finding& before) {
    grid_.play(played);
    Mark mark{ply, MarkKind::losing_move, std::nullopt, winning_moves()};
    grid_.undo();
    if (before.best != played && before.best != no_cell) mark.better = point_of(before.best);
    if (!mark.line.empty()) marks_.push_back(std::move(mark));
  }

  // The move that was played may win too, only more slowly than the first look could see.
  void judge_miss(std::size_t ply, Cell played, const Finding& before, const Finding& after) {
    if (before.best == played) return;
    if (!is_win(after.score)) {
      grid_.play(played);
      const bool wins_too = is_loss(look_again(after).score);
      grid_.undo();
      if (wins_too) return;
    }
    std::vector<Point> line = winning_moves();
    if (line.empty() || cell_of(line.front()) == played) return;
    const Point better = line.front();
    marks_.push_back({ply, MarkKind::missed_win, better, std::move(line)});
  }

  // Plays the mover's win out. Empty if that does not end in the mover's five, by the rules.
  std::vector<Point> winning_moves() {
    std::vector<Point> line;
    bool five = false;
    while (!five && line.size() < longest_line && spent_ < 2 * all_nodes) {
      Finding found = look(line_nodes);
      const bool attacks = line.size() % 2 == 0;
      if (attacks && !is_win(found.score)) found = look_again(found);
      if (found.best == no_cell || (attacks && !is_win(found.score))) break;
      line.push_back(point_of(found.best));
      five = !winning_line(grid_.board(), line.back(), grid_.mover(), grid_.rule()).empty();
      grid_.play(found.best);
    }
    for (std::size_t i = 0; i < line.size(); ++i) grid_.undo();
    if (!five || line.size() % 2 == 0) line.clear();
    return line;
  }

  const std::vector<gomoku::Move>& moves_;
  std::size_t first_;
  Grid grid_;
  Memory memory_{analysis_bytes};
  std::int64_t nodes_;
  std::int64_t spent_ = 0;
  std::vector<Mark> marks_;
};

}  // namespace

std::vector<Mark> analyse(const gomoku::Position& finished) { return Analyst(finished).marks(); }

}  // namespace inarow::bots
