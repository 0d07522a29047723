#include "server/bots/match3/player.hpp"

#include <random>

#include "common/match3/hint.hpp"
#include "server/bots/match3/rollout.hpp"

namespace inarow::bots {
namespace {

struct Lookahead {
  double care = 1;   // The chance of not just taking any swap.
  int rollouts = 0;  // Run for each swap. With none, it takes the hint.
  int swaps = 0;     // Played on in each, by the hint.
};

constexpr std::array<Lookahead, max_bot_level> lookaheads{
    {{0}, {0.35}, {0.7}, {1}, {1, 3, 1}, {1, 8, 1}, {1, 12, 2}, {1, 40, 3}}};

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
