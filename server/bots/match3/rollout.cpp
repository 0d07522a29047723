#include "server/bots/match3/rollout.hpp"

#include <cstddef>

#include "common/match3/hint.hpp"
#include "common/match3/play.hpp"

namespace inarow::bots {
namespace {

double value_of(const match3::Setup& setup, const match3::Position& position) {
  constexpr double for_the_goals = 5000;
  auto value = static_cast<double>(position.score);
  for (std::size_t i = 0; i < setup.goals.size(); ++i) {
    if (setup.goals[i].type == match3::GoalType::score) continue;
    value -= static_cast<double>(match3::worth_of_progress * position.goals_left[i]);
  }
  return goals_met(position) ? value + for_the_goals : value;
}

}  // namespace

double rollout(const match3::Setup& setup, const match3::Key& key, match3::Position position,
               match3::Swap swap, int more_swaps) {
  position = play(setup, key, position, swap).value().position;
  for (; more_swaps > 0 && !is_done(setup, position); --more_swaps) {
    const auto next = hint(setup, position);
    if (!next) break;
    position = play(setup, key, position, *next).value().position;
  }
  return value_of(setup, position);
}

}  // namespace inarow::bots
