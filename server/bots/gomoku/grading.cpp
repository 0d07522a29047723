#include "server/bots/gomoku/grading.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "common/gomoku/rule.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

// In nodes. Changing one changes the grades, to which the weights of the evidence were fitted.
constexpr std::int64_t nodes_a_move = 20'000;
constexpr std::int64_t nodes_a_game = 1'000'000;
constexpr std::int64_t glance_nodes = 400;
constexpr std::size_t grading_bytes = std::size_t{4} << 20U;
constexpr std::size_t glance_bytes = std::size_t{16} << 10U;

// People know these by heart, and a record may not say that they were set up.
constexpr std::size_t book_stones = 6;
constexpr int near_enough = 4;  // For two stones to be in one five.
constexpr int least_difficulty = 10;
constexpr int slower_win_quality = 90;
constexpr int missed_win_quality = 70;  // At most.

double logistic(double x) { return 1 / (1 + std::exp(-x)); }
double chances_of(Score score) { return logistic(score / 200.0); }

int quality_of(Score played, Score best) {
  if (played >= best) return best_quality;
  if (is_win(played)) return slower_win_quality;
  const double lost = chances_of(best) - chances_of(played);
  return std::clamp(static_cast<int>(std::lround(best_quality * (1 - 2 * lost))), 0,
                    is_win(best) ? missed_win_quality : best_quality - 1);
}

// The percentage of ordinary players who would not play there, by how natural the point looks.
int difficulty_of(const Grid& grid, const std::vector<Choice>& choices, Cell cell, Cell glanced) {
  double others = 0;
  for (const Choice& choice : choices) {
    if (choice.cell == cell) continue;
    others += std::exp((prior_of(grid, choice.cell) - prior_of(grid, cell)) / 100.0);
  }
  const double log_odds = -std::log(std::clamp(others, 0.02, 100.0));
  const double found = logistic(0.2 + 0.45 * log_odds + (cell == glanced ? 2 : 0));
  const int difficulty = static_cast<int>(std::lround(100 * (1 - found)));
  return difficulty < least_difficulty ? 0 : difficulty;
}

// What anybody could see to be wrong with a move.
Remark lapse_in(Grid& grid, Cell cell) {
  const Color own = grid.mover();
  const Color rival = grid.opponent();
  const bool four = grid.find(rival, Threat::five) != no_cell;
  const Threat danger = four ? Threat::five : Threat::open_four;
  const bool threatened = grid.find(rival, danger) != no_cell;
  const int before = grid.count(rival, danger);
  grid.play(cell);
  const bool answered = grid.count(rival, danger) < before;
  const bool forces = grid.count(own, Threat::five) > 0;
  grid.undo();
  if (threatened && !answered && four) return Remark::ignored_four;
  if (forces || cell == no_cell) return Remark::none;
  if (threatened && !answered) return Remark::ignored_three;

  const auto theirs =
      grid.board().points_where([&](Point point) { return grid.board().holds(point, rival); });
  const auto is_near = [cell](Point point) {
    return distance_between(cell_of(point), cell) <= near_enough;
  };
  return theirs.empty() || std::ranges::any_of(theirs, is_near) ? Remark::none : Remark::far_away;
}

class Grader {
 public:
  Grader(const gomoku::Position& finished, const Yield& yield)
      : yield_(yield),
        moves_(finished.moves()),
        grid_(finished.settings(), moves_),
        nodes_(std::min(nodes_a_move, nodes_a_game / (std::ssize(moves_) + 1))) {}

  // Backwards, so that what is proven of a position helps with the one before it.
  GradedGame grade_from(std::size_t first) {
    GradedGame game{std::vector<GradedStone>(moves_.size() - first)};
    const bool five =
        !moves_.empty() && moves_.back() &&
        !winning_line(grid_.board(), *moves_.back(), grid_.opponent(), grid_.rule()).empty();
    const Score last =
        five ? -win_score : search(table_, choices_in(grid_), {.nodes = nodes_}).score;
    game.black_chances = chances_of(grid_.mover() == Color::black ? last : -last);
    for (std::size_t ply = moves_.size(); ply-- > first;) {
      grid_.undo();
      const bool wins = five && ply + 1 == moves_.size();
      game.stones[ply - first] = wins ? GradedStone{moves_[ply]} : grade_at(ply);
    }
    return game;
  }

 private:
  GradedStone grade_at(std::size_t ply) {
    const Cell played = moves_[ply] ? cell_of(*moves_[ply]) : no_cell;
    const std::vector<Choice> choices = choices_in(grid_);
    if (choices.empty()) return {};
    if (choices.size() == 1 && choices.front().cell == played) return {moves_[ply]};

    const SearchResult best = search(table_, choices, {.nodes = nodes_});
    const Score score = score_of(played, best, nodes_ / 4);
    Grade grade{quality_of(score, best.score)};
    // A move that the search likes best is no lapse, however it looks.
    if (played != best.best) grade.remark = lapse_in(grid_, played);
    if (choices.size() == 1 || ply < book_stones || is_loss(best.score)) {
      return {point_of(best.best), grade};
    }

    // With a table of its own, so that it has no hindsight.
    TranspositionTable empty(glance_bytes);
    const SearchResult glance =
        search(empty, choices, {.nodes = glance_nodes, .plies = 2, .fours = 2});
    const bool as_good = grade.quality == best_quality && played != no_cell;
    grade.difficulty = difficulty_of(grid_, choices, as_good ? played : best.best, glance.best);
    if (grade.remark == Remark::none && grade.difficulty > 0) {
      grade.remark = depth_shown(score, best, glance);
    }
    return {point_of(best.best), grade};
  }

  Remark depth_shown(Score played, const SearchResult& best, const SearchResult& glance) {
    const Score natural = score_of(glance.best, best, nodes_ / 8);
    if (is_win(best.score) && !is_win(natural)) {
      return is_win(played) ? Remark::deep_win : Remark::missed_win;
    }
    if (!is_loss(natural)) return Remark::none;
    return is_loss(played) ? Remark::losing_move : Remark::avoided_loss;
  }

  // At no greater depth than the best was found, so that the two scores can be compared.
  Score score_of(Cell cell, const SearchResult& best, std::int64_t nodes) {
    if (cell == best.best) return best.score;
    return search(table_, {{cell}}, {nodes, std::max(best.plies, 1)}).score;
  }

  SearchResult search(TranspositionTable& table, std::vector<Choice> choices, Budget budget) {
    budget.time_is_up = [this] {
      yield_();
      return false;
    };
    return bots::search(grid_, table, std::move(choices), budget);
  }

  const Yield& yield_;
  const std::vector<gomoku::Move>& moves_;
  Grid grid_;
  std::int64_t nodes_;
  TranspositionTable table_{grading_bytes};
};

}  // namespace

GradedGame grade_game(const gomoku::Position& finished, std::size_t first, const Yield& yield) {
  return Grader(finished, yield).grade_from(first);
}

}  // namespace inarow::bots
