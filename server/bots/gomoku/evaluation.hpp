#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/gomoku/position.hpp"

namespace inarow::bots {

struct RatedMove {
  Point at;
  double chance = 0.5;  // Black's, after it.
};

struct Evaluation {
  double chance = 0.5;                  // Of Black's winning, from 0 to 1.
  std::optional<gomoku::Color> winner;  // Only with a proof,
  std::vector<gomoku::Move> line;       // which ends in the five.
  std::vector<RatedMove> best;          // The best first.
  int plies = 0;                        // How deep the search went.
};

// Of a position that holds no five, with up to `moves` of the best moves. It spends about `nodes`
// in all, and the same arguments always give the same answer.
[[nodiscard]] Evaluation evaluate(const gomoku::Position& position, std::int64_t nodes, int moves);

}  // namespace inarow::bots
