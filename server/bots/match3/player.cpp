#include "server/bots/match3/player.hpp"

#include <random>

#include "common/match3/hint.hpp"
#include "common/match3/play.hpp"

namespace inarow::bots {
namespace {

struct Lookahead {
  double care = 1;   // The chance of not just taking any swap.
  int rollouts = 0;  // Run for each swap. With none, it takes the hint.
  int swaps = 0;     // Played on in each, by the hint.
};

constexpr std::array<Lookahead, max_bot_level> lookaheads{
    {{0}, {0.35}, {0.7}, {1}, {1, 3, 1}, {1, 8, 1}, {1, 12, 2}, {1, 40, 3}}};

double value_of(const match3::Setup& setup, const match3::Position& position) {
  constexpr double for_the_goals = 5000;
  auto value = static_cast<double>(position.score);
  for (std::size_t i = 0; i < setup.goals.size(); ++i) {
    if (setup.goals[i].type == match3::GoalType::score) continue;
    value -= static_cast<double>(match3::worth_of_progress * position.goals_left[i]);
  }
  return goals_met(position) ? value + for_the_goals : value;
}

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

}  // namespace

match3::Swap choose_swap(const match3::Setup& setup, const match3::Position& position,
                         const Effort& effort) {
  const Lookahead& lookahead = lookaheads.at(effort.level - 1);
  std::mt19937_64 random(effort.seed);
  const std::vector<match3::Swap> swaps = find_moves(position.board);
  if (!std::bernoulli_distribution(lookahead.care)(random))
    return swaps.at(random() % swaps.size());

  match3::Swap best = hint(setup, position).value();
  std::vector<double> values(swaps.size());
  for (int sample = 0; sample < lookahead.rollouts; ++sample) {
    // The same refills for every swap, so that luck cancels out.
    const match3::Key key = match3::seeded_key(std::to_string(random()));
    for (std::size_t i = 0; i < swaps.size(); ++i) {
      if (effort.time_is_up()) return best;
      values[i] += rollout(setup, key, position, swaps[i], lookahead.swaps);
    }
    best = swaps[std::ranges::max_element(values) - values.begin()];
  }
  return best;
}

}  // namespace inarow::bots
