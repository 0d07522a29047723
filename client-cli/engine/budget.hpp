#pragma once

#include <algorithm>

#include "server/games/game.hpp"

namespace inarow::engine {

// The values of INFO timeout_turn, timeout_match and time_left for one move.
struct Budget {
  static constexpr Millis unlimited{2'147'483'647};

  Millis turn{};
  Millis match{};  // 0 is no limit.
  Millis left = unlimited;

  bool operator==(const Budget&) const = default;
};

// `left` is on the seat's clock now. `most` is the user's own limit.
[[nodiscard]] constexpr Budget budget_for(const std::optional<games::TimeControl>& clock,
                                          Millis left, std::optional<Millis> most) {
  constexpr Millis usual_turn{5'000};
  constexpr Millis way_to_server{500};
  constexpr int moves_to_plan_for = 15;
  if (!clock) return {most.value_or(usual_turn)};
  const Millis usable = std::min(left - std::min(way_to_server, left / 4), Budget::unlimited);
  if (clock->correspondence) return {std::min(usable, most.value_or(usual_turn))};
  if (clock->per_move) return {std::min(usable, most.value_or(usable))};
  const Millis share = usable / moves_to_plan_for + clock->increment;
  return {std::min({usable, share, most.value_or(usable)}), std::max(clock->initial, usable),
          usable};
}

}  // namespace inarow::engine
