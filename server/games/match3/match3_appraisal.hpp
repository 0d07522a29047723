#pragma once

#include <cstddef>
#include <vector>

#include "common/core/seat.hpp"
#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"
#include "server/games/appraisal.hpp"

namespace inarow::games {

struct MadeSwap {
  std::size_t index = 0;  // In the history.
  match3::Position before;
  match3::Swap swap;
};

[[nodiscard]] PerSeat<Appraisal> appraise_duel(const match3::Setup& setup,
                                               const PerSeat<std::vector<MadeSwap>>& swaps,
                                               const PerSeat<match3::Position>& ends,
                                               const bots::Yield& yield);

extern const Norms match3_norms;

}  // namespace inarow::games
