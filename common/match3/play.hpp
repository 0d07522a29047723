#pragma once

#include "common/core/result.hpp"
#include "common/match3/events.hpp"

namespace inarow::match3 {

// With four colours on a large board, a cascade can feed itself for ever.
inline constexpr int max_steps = 30;
inline constexpr int max_bonus_steps = 10;

enum class Illegal : std::uint8_t { done, off_board, not_adjacent, blocker, no_match };

// A swap with all that follows from it, until the board rests: full and playable.
[[nodiscard]] Result<Turn, Illegal> play(const Setup& setup, const Key& key,
                                         const Position& position, Swap swap);

}  // namespace inarow::match3
