#include "common/match3/hint.hpp"

#include "common/match3/step.hpp"

namespace inarow::match3 {
namespace {

Score worth_of(Tile made) {
  if (made.kind == Kind::color_bomb) return 600;
  if (made.kind == Kind::area_bomb) return 400;
  return is_clearer(made) ? 250 : 0;
}

Score worth_of(const Setup& setup, const Position& position, Swap swap) {
  Turn turn{position};
  clear_swap(setup, turn, swap);
  Score worth = turn.position.score - position.score;
  for (std::size_t i = 0; i < setup.goals.size(); ++i) {
    if (setup.goals[i].type == GoalType::score) continue;
    worth += worth_of_progress * (position.goals_left[i] - turn.position.goals_left[i]);
  }
  for (const Event& event : turn.events) {
    const auto* placed = std::get_if<Placed>(&event);
    if (placed == nullptr) continue;
    worth += is_blocker(placed->tile) ? worth_of_progress : worth_of(placed->tile);
  }
  return worth;
}

}  // namespace

std::optional<Swap> hint(const Setup& setup, const Position& position) {
  std::optional<Swap> best;
  Score best_worth = 0;
  for (const Swap swap : find_moves(position.board)) {
    const Score worth = worth_of(setup, position, swap);
    if (best && worth <= best_worth) continue;
    best = swap;
    best_worth = worth;
  }
  return best;
}

}  // namespace inarow::match3
