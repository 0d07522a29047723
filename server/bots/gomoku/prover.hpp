#pragma once

#include "common/gomoku/position.hpp"
#include "server/bots/gomoku/proof_search.hpp"

namespace inarow::bots {

// Runs many proof searches of a grid, as it stands at each call, on one budget of nodes.
class Prover {
 public:
  Prover(Grid& grid, std::int64_t nodes) : grid_(grid), left_(nodes) {}

  [[nodiscard]] std::optional<Proof> prove(Color attacker, std::int64_t nodes,
                                           int plies = ProofSearch::any_length);
  // Whether the mover has a proved win after playing there. The move must not make a five.
  [[nodiscard]] bool keeps_win(Cell cell, std::int64_t nodes);
  // That proof, or the quickest that it finds in as many nodes for each try.
  [[nodiscard]] Proof shorten(Proof proof, std::int64_t nodes);

  [[nodiscard]] std::int64_t nodes_left() const { return left_; }

 private:
  Grid& grid_;
  std::int64_t left_;
};

[[nodiscard]] Cell cell_or_pass(gomoku::Move move);
[[nodiscard]] std::vector<gomoku::Move> moves_of(std::span<const Cell> line);

}  // namespace inarow::bots
