#include "server/bots/gomoku/evaluation.hpp"

#include <algorithm>
#include <cmath>

#include "server/bots/gomoku/prover.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

constexpr std::size_t most_evaluation_bytes = std::size_t{4} << 20U;

// Only a proof is certain, as the search prunes.
double chance_for_black(Score score, Color mover) {
  const double chance = std::clamp(1 / (1 + std::exp(-score / 200.0)), 0.01, 0.99);
  return mover == Color::black ? chance : 1 - chance;
}

// The best of the choices, then the best of the rest, and so on. The first gets a double share of
// the nodes, and the others go no deeper, so that the scores can be compared.
std::vector<SearchResult> best_of(Grid& grid, std::vector<Choice> choices, std::int64_t nodes,
                                  int moves) {
  const std::int64_t count = std::min<std::int64_t>(moves, std::ssize(choices));
  if (count <= 0) return {};
  TranspositionTable table(std::min(
      static_cast<std::size_t>(nodes) * sizeof(TranspositionTable::Entry), most_evaluation_bytes));
  std::vector<SearchResult> found;
  Budget budget{.nodes = 2 * nodes / (count + 1)};
  while (std::ssize(found) < count) {
    found.push_back(search(grid, table, choices, budget));
    std::erase_if(choices, [&](const Choice& choice) { return choice.cell == found.back().best; });
    budget = {.nodes = nodes / (count + 1), .plies = std::max(found.front().plies, 1)};
  }
  std::ranges::stable_sort(found, std::greater{}, &SearchResult::score);
  return found;
}

Evaluation evaluation_of(const Proof& proof, Color mover) {
  const Color winner = proof.line.size() % 2 == 1 ? mover : opposite(mover);
  Evaluation evaluation{.chance = winner == Color::black ? 1.0 : 0.0,
                        .winner = winner,
                        .line = moves_of(proof.line),
                        .plies = static_cast<int>(proof.line.size())};
  if (const auto first = evaluation.line.front()) evaluation.best = {{*first, evaluation.chance}};
  return evaluation;
}

}  // namespace

Evaluation evaluate(const gomoku::Position& position, std::int64_t nodes, int moves) {
  Grid grid(position.settings(), position.moves());
  const Color mover = grid.mover();
  // Even the least of budgets must see a four.
  nodes = std::max<std::int64_t>(nodes, 100);
  Prover prover(grid, nodes);
  auto proof = prover.prove(mover, nodes / 4);
  if (!proof) proof = prover.prove(grid.opponent(), nodes / 6);

  Evaluation evaluation;
  std::vector<Choice> choices = choices_in(grid);
  const gomoku::Board& board = position.board();
  if (board.empty_count() == board.size() * board.size()) choices = {{cell_of(board.centre())}};
  if (proof) {
    proof = prover.shorten(std::move(*proof), nodes / 12);
    evaluation = evaluation_of(*proof, mover);
    std::erase_if(choices, [&](const Choice& choice) { return choice.cell == proof->line[0]; });
  }

  const int wanted = std::max(moves, 1) - static_cast<int>(evaluation.best.size());
  const std::int64_t left = std::max<std::int64_t>(prover.nodes_left(), 0);
  for (const SearchResult& found : best_of(grid, std::move(choices), left, wanted)) {
    const bool lost = evaluation.winner == grid.opponent();
    const double chance = lost ? evaluation.chance : chance_for_black(found.score, mover);
    if (!proof && evaluation.best.empty()) evaluation = {.chance = chance, .plies = found.plies};
    evaluation.best.push_back({point_of(found.best), chance});
  }
  if (moves < 1) evaluation.best.clear();
  return evaluation;
}

}  // namespace inarow::bots
