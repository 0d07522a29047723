#include "server/bots/gomoku/search.hpp"

#include <algorithm>
#include <cmath>

#include "server/bots/gomoku/tactics.hpp"

namespace inarow::bots {
namespace {

// Depths are in parts of a ply, as a forced reply costs less than a free one.
constexpr int one_ply = 16;
constexpr int max_height = 100;
constexpr Score max_static = 8000;
constexpr Score beyond = win_score + 1;
// Of the answer to a three. The answer to a four is free.
constexpr int reply_cost = one_ply / 2;

// How far a score must lie outside the window, for each ply to go, to be taken at a glance.
constexpr Score margin_above = 70;
constexpr Score margin_below = 160;
// The first window of an iteration, either side of the last one's score.
constexpr Score aspiration = 40;

const auto logarithms = [] {
  std::array<float, 512> table{};
  for (std::size_t i = 1; i < table.size(); ++i) table.at(i) = std::log(static_cast<float>(i));
  return table;
}();

// A table entry counts a forced result from its own position, and the search from its root.
Score shifted(Score score, int height) {
  if (is_win(score)) return score + height;
  return is_loss(score) ? score - height : score;
}

class Searcher {
 public:
  Searcher(Grid& grid, TranspositionTable& table, const Budget& budget)
      : grid_(grid), table_(table), budget_(budget), lists_(max_height + 1) {}

  SearchResult deepen(std::vector<Choice> choices) {
    found_.best = choices.front().cell;
    int decided = 0;
    for (int plies = 1; plies <= budget_.plies && !stopped_ && decided < 3; ++plies) {
      Score width = plies > 3 && !is_win(std::abs(found_.score)) ? aspiration : 2 * beyond;
      while (!stopped_) {
        const Score alpha = std::max(found_.score - width, -beyond);
        const Score beta = std::min(found_.score + width, beyond);
        const Score score = search_root(choices, alpha, beta, plies * one_ply);
        if ((score > alpha || is_loss(score)) && score < beta) break;
        width *= 3;
      }
      if (!stopped_) found_.plies = plies;
      // A little further, for a quicker win or a longer defence.
      decided = is_win(std::abs(found_.score)) ? decided + 1 : 0;
    }
    return found_;
  }

 private:
  struct Node {
    Score alpha = 0;
    Score beta = 0;
    int depth = 0;
    int height = 0;

    [[nodiscard]] bool is_principal() const { return beta - alpha > 1; }
    [[nodiscard]] Node child(int cost) const { return {-beta, -alpha, depth - cost, height + 1}; }
    [[nodiscard]] Node probe(int cost) const {
      return {-alpha - 1, -alpha, depth - cost, height + 1};
    }
  };
  struct Best {
    Score score = -beyond;
    Cell cell = no_cell;
  };

  Score search_root(std::vector<Choice>& choices, Score alpha, Score beta, int depth) {
    Score best = -beyond;
    for (auto choice = choices.begin(); choice != choices.end() && alpha < beta; ++choice) {
      const int rank = static_cast<int>(choice - choices.begin());
      const auto unbiased = [&](Score bound) {
        return is_win(std::abs(bound)) ? bound : bound - choice->bias;
      };
      const Node root{unbiased(alpha), unbiased(beta), depth, 0};
      Score score = try_move(root, choice->cell, rank, one_ply, late_reduction(depth, rank));
      if (stopped_) break;
      if (!is_win(std::abs(score))) score += choice->bias;
      best = std::max(best, score);
      // Any move that may hold must displace one that is lost, even if the time then runs out.
      if (score <= alpha && (rank > 0 || !is_loss(score))) continue;
      alpha = score;
      found_.best = choice->cell;
      // A loss is proven only when every move has been tried.
      if (!is_loss(score)) found_.score = score;
      std::rotate(choices.begin(), choice, choice + 1);
    }
    if (!stopped_) found_.score = best;
    return best;
  }

  Score try_move(const Node& node, Cell cell, int rank, int cost, int reduction) {
    grid_.play(cell);
    table_.prefetch(grid_.hash());
    Score score = beyond;
    if (rank > 0 && reduction > 0) score = -visit(node.probe(cost + reduction));
    if (score > node.alpha && (rank > 0 || !node.is_principal())) score = -visit(node.probe(cost));
    if (node.is_principal() && (rank == 0 || (score > node.alpha && score < node.beta))) {
      score = -visit(node.child(cost));
    }
    grid_.undo();
    return score;
  }

  Score visit(Node node) {
    if (out_of_budget() || grid_.board().empty_count() == 0) return 0;
    if (const auto win = plain_win(grid_)) return win_score - node.height - win->moves;
    if (node.height >= max_height) return glance();
    if (grid_.count(grid_.opponent(), Threat::five) > 0) return answer_four(node);
    // No win comes sooner than this.
    if (node.alpha >= win_score - node.height - 3) return node.alpha;

    const bool threatened = grid_.find(grid_.opponent(), Threat::open_four) != no_cell;
    Score outlook = glance();
    Cell hint = no_cell;
    const TranspositionTable::Entry* known = table_.find(grid_.hash());
    if (known != nullptr) {
      hint = known->best;
      const Score score = shifted(known->score, -node.height);
      const bool at_least = known->bound != TranspositionTable::Bound::at_most;
      const bool at_most = known->bound != TranspositionTable::Bound::at_least;
      const bool proven = (at_least && is_win(score)) || (at_most && is_loss(score));
      const bool cuts = (at_least && score >= node.beta) || (at_most && score <= node.alpha);
      if (cuts && (proven || (known->depth >= node.depth && !node.is_principal()))) return score;
      if (!is_win(std::abs(score)) && (score > outlook ? at_least : at_most)) outlook = score;
    }
    const bool is_leaf = node.depth <= (threatened ? -one_ply : 0);
    if (is_leaf && outlook >= node.beta) return outlook;
    if (!is_leaf && !threatened && !node.is_principal() && !is_win(std::abs(node.beta))) {
      if (outlook - margin_above * node.depth / one_ply >= node.beta) return outlook;
      if (outlook >= node.beta && holds_after_passing(node)) return outlook;
    }
    if (known == nullptr) {
      if (const auto score = score_by_fours(node)) return *score;
    }
    const bool hopeless = !node.is_principal() &&
                          outlook + margin_below * (node.depth + one_ply) / one_ply < node.alpha;
    if (is_leaf || (hopeless && !is_win(node.alpha))) return outlook;
    if (hint == no_cell && node.depth > 4 * one_ply) node.depth -= one_ply;
    return expand(node, hint, threatened);
  }

  std::optional<Score> score_by_fours(const Node& node) {
    int fours = budget_.fours;
    const auto win = win_by_fours(grid_, fours);
    found_.nodes += budget_.fours - fours;
    if (!win) return std::nullopt;
    const Score score = win_score - node.height - win->moves;
    remember(node, {score, win->first}, TranspositionTable::Bound::at_least);
    return score;
  }

  bool holds_after_passing(const Node& node) {
    if (node.depth < 2 * one_ply || grid_.played(1) == no_cell) return false;
    grid_.play(no_cell);
    const Score score = -visit(node.probe(3 * one_ply + reply_cost + node.depth / 4));
    grid_.undo();
    return score >= node.beta;
  }

  Score answer_four(Node node) {
    Candidates& blocks = lists_[node.height];
    find_blocks(grid_, blocks);
    Score best = -(win_score - node.height - 2);
    for (const Candidate& block : blocks) {
      best = std::max(best, try_move(node, block.cell, 0, blocks.size() > 1 ? reply_cost : 0, 0));
      node.alpha = std::max(node.alpha, best);
      if (node.alpha >= node.beta) break;
    }
    return best;
  }

  Score expand(Node node, Cell hint, bool threatened) {
    Candidates& list = lists_[node.height];
    find_candidates(grid_, list);
    if (list.empty()) return threatened ? -(win_score - node.height - 4) : 0;
    const auto& history = history_[static_cast<int>(grid_.mover())];
    int top = std::numeric_limits<int>::min();
    for (Candidate& candidate : list) {
      candidate.prior += history[candidate.cell] / 16;
      top = std::max(top, candidate.prior);
      if (candidate.cell == hint) candidate.prior += 100'000;
    }

    const Score floor = node.alpha;
    const int plies = std::max(node.depth, 0) / one_ply;
    Best best;
    int rank = 0;
    for (auto next = list.begin(); next != list.end() && node.alpha < node.beta; ++next) {
      std::iter_swap(next, std::ranges::max_element(next, list.end(), {}, &Candidate::prior));
      const int gap = std::max(top - next->prior, 0);
      // Nothing is left out while all that has been tried loses, so a forced loss is a real one.
      if (!is_loss(best.score) && rank > 0 && is_long_shot(plies, rank, gap)) break;
      const bool four = grid_.point_value(next->cell, grid_.mover()).threat >= Threat::four;
      int reduction = late_reduction(node.depth, rank) + gap * 6 / 100;
      if (node.is_principal()) reduction -= one_ply / 2;
      // Such a four mostly just puts the threat beyond the horizon.
      if (four && threatened) reduction += one_ply;
      const int cost = threatened && !four ? reply_cost : one_ply;
      const Score score =
          try_move(node, next->cell, rank, cost, std::min(reduction, node.depth - cost));
      if (stopped_) return 0;
      if (score > best.score) best = {score, next->cell};
      node.alpha = std::max(node.alpha, score);
      if (!is_loss(score) || rank == 0) ++rank;
      if (node.alpha >= node.beta) note_refutation({list.begin(), next + 1}, plies);
    }
    using enum TranspositionTable::Bound;
    if (best.score <= floor && hint != no_cell) best.cell = hint;
    remember(node, best, best.score >= node.beta ? at_least : best.score > floor ? exact : at_most);
    return best.score;
  }

  // The last of `tried` has refuted the move before, and the others have not.
  void note_refutation(std::span<const Candidate> tried, int plies) {
    const int bonus = std::min(16 * (plies + 1) * (plies + 1), 800);
    for (const Candidate& candidate : tried) {
      int& record = history_[static_cast<int>(grid_.mover())][candidate.cell];
      record += (&candidate == &tried.back() ? bonus : -bonus) - record * bonus / 2048;
    }
  }

  // `gap` is how far its prior is below the highest.
  static bool is_long_shot(int plies, int rank, int gap) {
    return rank >= 3 + 2 * plies || gap > 250 + 60 * plies;
  }

  static int late_reduction(int depth, int rank) {
    return static_cast<int>(one_ply / 2.0F * logarithms[std::max(depth / one_ply, 0) + 1] *
                            logarithms[rank + 1]);
  }

  void remember(const Node& node, Best best, TranspositionTable::Bound bound) {
    table_.keep(grid_.hash(), {.score = static_cast<std::int16_t>(shifted(best.score, node.height)),
                               .best = static_cast<std::int16_t>(best.cell),
                               .depth = static_cast<std::int16_t>(node.depth),
                               .bound = bound});
  }

  [[nodiscard]] Score glance() const { return std::clamp(grid_.score(), -max_static, max_static); }

  bool out_of_budget() {
    if (++found_.nodes >= next_check_ && found_.plies > 0) {
      next_check_ = std::min(found_.nodes + 256, budget_.nodes);
      stopped_ = stopped_ || found_.nodes >= budget_.nodes || budget_.time_is_up();
    }
    return stopped_;
  }

  Grid& grid_;
  TranspositionTable& table_;
  const Budget& budget_;
  SearchResult found_;
  std::int64_t next_check_ = 0;
  bool stopped_ = false;
  std::vector<Candidates> lists_;                         // By height, so that no node allocates.
  std::array<std::array<int, cell_count>, 2> history_{};  // How often each move has refuted.
};

}  // namespace

std::vector<Choice> choices_in(Grid& grid) {
  if (const auto win = plain_win(grid)) return {{win->first}};
  Candidates found;
  grid.count(grid.opponent(), Threat::five) > 0 ? find_blocks(grid, found)
                                                : find_candidates(grid, found);
  if (found.empty()) {
    // All is lost, but the rival may miss it: be in the way if possible.
    const Cell five = grid.cells(grid.opponent(), Threat::five).find([&grid](Cell cell) {
      return grid.allows(cell, grid.mover());
    });
    if (five != no_cell) return {{five}};
    find_active_points(grid, found);
  }
  std::ranges::stable_sort(found, std::greater{}, &Candidate::prior);
  std::vector<Choice> choices;
  for (const Candidate& candidate : found) choices.push_back({candidate.cell});
  return choices;
}

SearchResult search(Grid& grid, TranspositionTable& table, std::vector<Choice> choices,
                    const Budget& budget) {
  if (choices.empty()) return {};
  const auto is_open = [&choices](const Win& win) {
    return std::ranges::count(choices, win.first, &Choice::cell) > 0;
  };
  if (const auto win = plain_win(grid); win && is_open(*win))
    return {win->first, win_score - win->moves};
  return Searcher(grid, table, budget).deepen(std::move(choices));
}

}  // namespace inarow::bots
