#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "common/core/player.hpp"
#include "common/core/time.hpp"

// The bots. Like the rules, they read no clock and draw no entropy: both are handed to them.
namespace inarow::bots {

struct Effort {
  int level = max_bot_level;
  std::uint64_t seed = 0;
  // Asked several times a millisecond. Once it is true, the best move so far is given.
  std::function<bool()> time_is_up = [] { return false; };
};

// The part of a clock to spend on one move. It is never much of what is left, whatever comes back.
[[nodiscard]] constexpr Millis share_of_clock(Millis left, Millis increment) {
  constexpr Millis reserve{200};
  const Millis usable = std::max(left - reserve, Millis{0});
  return std::min(usable / 20 + increment * 3 / 4, usable / 3);
}

}  // namespace inarow::bots
