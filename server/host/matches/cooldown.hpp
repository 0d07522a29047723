#pragma once

#include <algorithm>
#include <span>

#include "common/core/time.hpp"

// The wait that a player earns by aborting paired matches, not showing up, or walking out.
namespace inarow::host {

// For how long a quit counts.
inline constexpr Millis quit_memory = std::chrono::hours{24};

// Given the quits that count, oldest first: when the player may be paired again.
[[nodiscard]] constexpr Instant cooldown_ends(std::span<const Instant> quits) {
  constexpr std::size_t free_quits = 2;
  constexpr std::size_t most_doublings = 7;
  if (quits.size() <= free_quits) return {};
  const std::chrono::minutes wait{1 << std::min(quits.size() - free_quits - 1, most_doublings)};
  return quits.back() + std::min<Millis>(wait, std::chrono::hours{2});
}

}  // namespace inarow::host
