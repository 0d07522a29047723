#include "server/bots/gomoku/prover.hpp"

#include <algorithm>

namespace inarow::bots {

std::optional<Proof> Prover::prove(Color attacker, std::int64_t nodes, int plies) {
  constexpr int nodes_to_start = 10;  // What a search costs that counts none.
  if (left_ <= 0) return std::nullopt;
  Meter meter({.nodes = std::min(nodes, left_)});
  auto proof = ProofSearch(grid_, attacker, meter, plies).advance();
  left_ -= meter.nodes() + nodes_to_start;
  return proof;
}

bool Prover::keeps_win(Cell cell, std::int64_t nodes) {
  grid_.play(cell);
  const bool wins = prove(grid_.opponent(), nodes).has_value();
  grid_.undo();
  return wins;
}

// By bisection: a proof tends to use all the plies that it is allowed.
Proof Prover::shorten(Proof proof, std::int64_t nodes) {
  const bool attacks = proof.plies % 2 == 1;
  const Color attacker = attacks ? grid_.mover() : grid_.opponent();
  for (int too_few = attacks ? 1 : 2; proof.plies - too_few > 2;) {
    const int plies = too_few + (proof.plies - too_few) / 4 * 2;
    if (auto quicker = prove(attacker, nodes, plies)) {
      proof = std::move(*quicker);
    } else {
      too_few = plies;
    }
  }
  return proof;
}

Cell cell_or_pass(gomoku::Move move) { return move ? cell_of(*move) : no_cell; }

std::vector<gomoku::Move> moves_of(std::span<const Cell> line) {
  std::vector<gomoku::Move> moves;
  for (const Cell cell : line) moves.push_back(cell == no_cell ? gomoku::Move() : point_of(cell));
  return moves;
}

}  // namespace inarow::bots
