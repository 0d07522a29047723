#pragma once

#include "common/core/names.hpp"

namespace inarow::bots {

// What stands out about a move.
enum class Remark {
  none,
  deep_win,        // It begins a forced win that is not plain to see.
  only_defence,    // It holds, where the natural moves lose by force.
  ignored_threat,  // It loses at once to a three or a four that could have been stopped.
  far_away         // It has nothing to do with the other stones.
};
inline constexpr auto remark_names =
    names<Remark>("none", "deep_win", "only_defence", "ignored_threat", "far_away");

// One move, against what a bot finds.
struct Grade {
  int quality = 100;   // From 0, for a move that throws the game away, to 100, for the best.
  int difficulty = 0;  // How hard a good move was to find, up to 100. 0: forced or obvious.
  Remark remark = Remark::none;

  bool operator==(const Grade&) const = default;
};

}  // namespace inarow::bots
