#include "server/bots/match3/grading.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "common/match3/hint.hpp"
#include "server/bots/match3/rollout.hpp"

namespace inarow::bots {

GradedSwap grade_swap(const match3::Setup& setup, const match3::Position& before, match3::Swap swap,
                      std::size_t& budget, const Yield& yield) {
  // Changing these changes the grades, to which the weights of the evidence were fitted.
  constexpr int samples = 20;
  constexpr int more_swaps = 2;
  constexpr std::size_t least_cost = 100;

  const std::vector<match3::Swap> swaps = find_moves(before.board);
  const auto played = std::ranges::find_if(swaps, [swap](match3::Swap each) {
    return each == swap || each == match3::Swap{swap.to, swap.from};
  });
  // Each swap is rolled out by the hint, which itself tries each swap.
  const std::size_t cost = std::max(swaps.size() * swaps.size(), least_cost);
  if (played == swaps.end() || is_done(setup, before) || cost > budget) return {};
  budget -= cost;

  std::vector<double> values(swaps.size());
  for (int sample = 0; sample < samples; ++sample) {
    const match3::Key key = match3::seeded_key("grade " + std::to_string(sample));
    for (std::size_t i = 0; i < swaps.size(); ++i) {
      values[i] += rollout(setup, key, before, swaps[i], more_swaps);
      yield();
    }
  }
  const auto best = std::ranges::max_element(values);
  const double worst = std::ranges::min(values);
  if (*best == worst) return {swap};
  const auto quality = [&](auto which) {
    const double share = (values[which - swaps.begin()] - worst) / (*best - worst);
    return static_cast<int>(std::lround(best_quality * share));
  };
  // The hint's is the swap that gains most at once, which takes no solver to see.
  const auto obvious = std::ranges::find(swaps, hint(setup, before).value());
  return {swaps[best - values.begin()], {quality(played), best_quality - quality(obvious)}};
}

}  // namespace inarow::bots
