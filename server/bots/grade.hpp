#pragma once

#include <functional>

#include "common/core/names.hpp"

namespace inarow::bots {

// Grading calls it several times a millisecond, so that its thread can give way to others.
using Yield = std::function<void()>;
inline void never_yield() {}

// What stands out about a move.
enum class Remark {
  none,
  deep_win,      // It keeps a forced win that a glance does not show,
  missed_win,    // or lets one go.
  avoided_loss,  // It holds, where the move that looks best at a glance loses by force,
  losing_move,   // or it loses there too.
  ignored_three,
  ignored_four,
  far_away
};
inline constexpr auto remark_names =
    names<Remark>("none", "deep_win", "missed_win", "avoided_loss", "losing_move", "ignored_three",
                  "ignored_four", "far_away");

inline constexpr int best_quality = 100;

// One move, against what a bot finds.
struct Grade {
  int quality = best_quality;  // From 0, for a move that throws the game away.
  int difficulty = 0;          // How hard a best move was to find, up to 100. 0: forced or obvious.
  Remark remark = Remark::none;

  bool operator==(const Grade&) const = default;
};

}  // namespace inarow::bots
