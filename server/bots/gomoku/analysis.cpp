#include "server/bots/gomoku/analysis.hpp"

#include <algorithm>
#include <iterator>

#include "server/bots/gomoku/proof_search.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

// In nodes. The survey is shared out over the game; second looks go to moves that look like errors.
constexpr std::int64_t survey_nodes = 400'000;
constexpr std::int64_t most_nodes_a_position = 15'000;
constexpr std::int64_t second_look_nodes = 80'000;
constexpr std::int64_t all_nodes = 1'800'000;   // Then every look is a short one,
constexpr std::int64_t most_nodes = 2'400'000;  // and then no more are begun.
constexpr std::int64_t short_look_nodes = 2000;
constexpr int most_defences = 6;
constexpr std::size_t longest_line = 81;
constexpr std::size_t most_marks = 40;
constexpr std::size_t analysis_bytes = std::size_t{12} << 20U;

// These could not go just anywhere, so there is no saying what would have been better.
std::size_t opening_stones(const gomoku::Position& finished) {
  gomoku::Position position(finished.settings());
  for (const gomoku::Action& action : finished.log()) {
    if (!position.stage()) break;
    position.record(action);
  }
  return position.moves().size();
}

class Analyst {
 public:
  explicit Analyst(const gomoku::Position& finished)
      : moves_(finished.moves()),
        first_(std::max(finished.settings().setup.size(), opening_stones(finished))),
        grid_(finished.settings(), moves_),
        at_(moves_.size()),
        scores_(moves_.size() + 1) {}

  std::vector<Mark> marks() {
    survey();
    find_losing_move();
    for (std::size_t ply = first_; ply < moves_.size() && marks_.size() < most_marks && !is_spent();
         ++ply) {
      if (is_win(scores_[ply])) judge_win_at(ply);
    }
    std::ranges::stable_sort(marks_, {}, &Mark::ply);
    return std::move(marks_);
  }

 private:
  // Backwards, so that what is proven of a position helps with the one before it.
  void survey() {
    const bool five =
        !moves_.empty() && moves_.back() &&
        !winning_line(grid_.board(), *moves_.back(), grid_.opponent(), grid_.rule()).empty();
    scores_.back() = five ? -win_score : look_again().score;
    if (!is_win(std::abs(scores_.back()))) {
      scores_.back() = look(grid_.mover(), second_look_nodes).score;
    }
    const std::int64_t nodes = std::min(most_nodes_a_position, survey_nodes / std::ssize(scores_));
    for (std::size_t ply = moves_.size(); ply-- > first_;) {
      go_to(ply);
      scores_[ply] =
          is_loss(scores_[ply + 1]) ? -scores_[ply + 1] - 1 : look(grid_.mover(), nodes).score;
    }
  }

  // The move since which the rival has had a forced win in every position.
  void find_losing_move() {
    if (moves_.empty() || !is_win(std::abs(scores_.back()))) return;
    std::size_t won_at = moves_.size() - (is_win(scores_.back()) ? 0 : 1);
    for (; won_at > first_; won_at -= 2) {
      go_to(won_at - 1);
      const SearchResult before = is_loss(scores_[won_at - 1])
                                      ? SearchResult{.score = scores_[won_at - 1]}
                                      : find_defence();
      scores_[won_at - 1] = before.score;
      if (!is_loss(before.score)) return mark_loss(won_at - 1, before.best);
      if (won_at == first_ + 1) return;
    }
  }

  // The search's best move that the solver does not refute, if it comes on one in a few tries.
  SearchResult find_defence() {
    SearchResult found = look_again();
    std::vector<Choice> choices = choices_in(grid_);
    for (int tries = 0; !is_loss(found.score) && found.best != no_cell; ++tries) {
      grid_.play(found.best);
      const bool holds = prove(grid_.mover(), most_nodes_a_position).empty();
      grid_.undo();
      if (holds) break;
      if (tries == most_defences) return {};
      std::erase_if(choices, [&found](const Choice& choice) { return choice.cell == found.best; });
      found = estimate(choices, most_nodes_a_position);
    }
    return found;
  }

  // A win that is too long to play out is no use to a reader, who gets the next one instead.
  void mark_loss(std::size_t ply, Cell better) {
    for (; ply < moves_.size() && !is_spent(); ply += 2, better = no_cell) {
      go_to(ply + 1);
      Mark mark = with_win({ply, MarkKind::losing_move});
      if (better != no_cell && better != played(ply)) mark.better = point_of(better);
      if (!mark.line.empty()) return marks_.push_back(std::move(mark));
    }
  }

  void judge_win_at(std::size_t ply) {
    if (scores_[ply + 1] == -win_score) return;
    // The move that was played may win too, only more slowly than the survey could see.
    if (!is_win(std::abs(scores_[ply + 1]))) {
      go_to(ply + 1);
      scores_[ply + 1] = look_again().score;
    }
    go_to(ply);
    if (is_loss(scores_[ply + 1])) {
      if (ply + 2 < scores_.size()) scores_[ply + 2] = -scores_[ply + 1];
      // A five is never to be left, whatever else wins.
      if (grid_.count(grid_.mover(), Threat::five) == 0) return;
    }
    Mark mark = with_win({ply, MarkKind::missed_win});
    if (mark.line.empty() || cell_of(mark.line.front()) == played(ply)) return;
    mark.better = mark.line.front();
    marks_.push_back(std::move(mark));
  }

  // Gives it the mover's win, if one is found. The solver tries no quiet move, so the search plays
  // both sides until the solver can prove the rest.
  Mark with_win(Mark mark) {
    const Color own = grid_.mover();
    const auto nodes = [this] {
      return spent_ < all_nodes ? second_look_nodes : most_nodes_a_position;
    };
    std::vector<Cell> line;
    std::vector<Cell> rest = prove(own, nodes());
    mark.proved = !rest.empty();
    while (rest.empty() && !is_spent()) {
      const bool attacks = grid_.mover() == own;
      const SearchResult found = estimate(choices_in(grid_), attacks ? nodes() : short_look_nodes);
      if (found.best == no_cell || (attacks && !is_win(found.score))) break;
      line.push_back(found.best);
      grid_.play(found.best);
      // A five for the defender shows that the search was wrong.
      if (attacks && grid_.count(grid_.mover(), Threat::five) > 0) break;
      rest = prove(own, nodes());
      if (line.size() == 1) mark.proved = !rest.empty();
    }
    for (std::size_t i = 0; i < line.size(); ++i) grid_.undo();
    line.insert(line.end(), rest.begin(), rest.end());
    if (!rest.empty() && line.size() <= longest_line && std::ranges::count(line, no_cell) == 0) {
      std::ranges::transform(line, std::back_inserter(mark.line), point_of);
    }
    return mark;
  }

  // Empty if it finds no proof.
  std::vector<Cell> prove(Color attacker, std::int64_t nodes) {
    Meter meter({.nodes = nodes});
    auto proof = ProofSearch(grid_, attacker, meter).advance();
    spent_ += meter.nodes();
    return proof ? std::move(proof->line) : std::vector<Cell>();
  }

  SearchResult estimate(std::vector<Choice> choices, std::int64_t nodes) {
    const SearchResult found = search(grid_, table_, std::move(choices), {.nodes = nodes});
    spent_ += found.nodes;
    return found;
  }

  // By the solver, if it proves that colour's win.
  SearchResult look(Color attacker, std::int64_t nodes) {
    const std::vector<Cell> line = prove(attacker, nodes);
    if (line.empty()) return estimate(choices_in(grid_), nodes);
    const Score score = win_score - static_cast<Score>(line.size());
    return {line.front(), attacker == grid_.mover() ? score : -score};
  }

  // At whether the mover has lost.
  SearchResult look_again() {
    return look(grid_.opponent(), spent_ < all_nodes ? second_look_nodes : short_look_nodes);
  }

  [[nodiscard]] bool is_spent() const { return spent_ > most_nodes; }

  [[nodiscard]] Cell played(std::size_t ply) const {
    return moves_[ply] ? cell_of(*moves_[ply]) : no_cell;
  }

  // To the position before that move.
  void go_to(std::size_t ply) {
    for (; at_ > ply; --at_) grid_.undo();
    for (; at_ < ply; ++at_) grid_.play(played(at_));
  }

  const std::vector<gomoku::Move>& moves_;
  std::size_t first_;
  Grid grid_;
  std::size_t at_;
  std::vector<Score> scores_;  // Of the position before each move, and of the last.
  TranspositionTable table_{analysis_bytes};
  std::int64_t spent_ = 0;
  std::vector<Mark> marks_;
};

}  // namespace

std::vector<Mark> analyse(const gomoku::Position& finished) { return Analyst(finished).marks(); }

}  // namespace inarow::bots
