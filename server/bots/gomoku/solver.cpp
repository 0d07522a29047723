#include "server/bots/gomoku/solver.hpp"

#include "server/bots/gomoku/prover.hpp"

namespace inarow::bots {
namespace {

// In nodes. The two searches of `solve` take turns, and most questions are about the mover's win.
constexpr std::int64_t turn_for_win = 16'000;
constexpr std::int64_t turn_for_loss = 2000;

Solution solution_of(const std::optional<Proof>& proof, const Meter& meter) {
  if (!proof) return {.nodes = meter.nodes()};
  return {.outcome = proof->line.size() % 2 == 1 ? Outcome::win : Outcome::loss,
          .line = moves_of(proof->line),
          .by_fours = proof->by_fours,
          .nodes = proof->nodes};
}

}  // namespace

Solution solve(const gomoku::Position& position, const SolverEffort& effort) {
  if (position.ending()) return {};
  Grid grid(position.settings(), position.moves());
  Meter meter(effort);
  ProofSearch win(grid, grid.mover(), meter);
  ProofSearch loss(grid, grid.opponent(), meter);
  std::optional<Proof> proof;
  do {
    proof = win.advance(turn_for_win);
    if (!proof) proof = loss.advance(turn_for_loss);
  } while (!proof && (win.is_open() || loss.is_open()));
  return solution_of(proof, meter);
}

Solution solve_for(Color attacker, const gomoku::Position& position, const SolverEffort& effort) {
  if (position.ending()) return {};
  Grid grid(position.settings(), position.moves());
  Meter meter(effort);
  return solution_of(ProofSearch(grid, attacker, meter).advance(), meter);
}

}  // namespace inarow::bots
