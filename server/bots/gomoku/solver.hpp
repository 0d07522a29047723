#pragma once

#include "common/gomoku/position.hpp"
#include "server/bots/gomoku/meter.hpp"

// Proofs of wins by threats. They judge the stones and whose turn it is: not how the stones got
// there, nor what an opening still asks. The board must hold no five.
namespace inarow::bots {

// For the side to move. `unknown` also stands for a draw, and for a win that takes quiet moves.
enum class Outcome { win, loss, unknown };
inline constexpr auto outcome_names = names<Outcome>("win", "loss", "unknown");

struct Solution {
  Outcome outcome = Outcome::unknown;
  // From the side to move to the winner's five, with the longest defence in the proof. There may be
  // a quicker win. The loser passes only with no point left to play.
  std::vector<gomoku::Move> line;
  bool by_fours = false;   // Whether the proof needs no other threat.
  std::int64_t nodes = 0;  // That the proof took, or that were spent in vain.
};

[[nodiscard]] Solution solve(const gomoku::Position& position, const SolverEffort& effort);

// Spends all of the effort on one colour's win. After a move of that colour's, `loss` says that the
// move keeps the win, and the line begins with the most stubborn defence.
[[nodiscard]] Solution solve_for(gomoku::Color attacker, const gomoku::Position& position,
                                 const SolverEffort& effort);

}  // namespace inarow::bots
