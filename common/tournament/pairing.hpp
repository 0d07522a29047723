#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/tournament/history.hpp"

namespace inarow::tournament {

struct Round {
  std::vector<Pairing> pairings;  // The top board first.
  std::optional<Entrant> bye;
};

// The next round for those `present`, by FIDE's basic rules (C.04.1). Nothing if they are fewer
// than two, or if every pairing would break a rule.
[[nodiscard]] std::optional<Round> pair_swiss(const History& history,
                                              std::span<const Entrant> present);

// How many rounds it takes for everybody to meet once.
[[nodiscard]] int rounds_per_cycle(int players);
// By Berger's tables, for `round` from 1. Each later cycle repeats the first with the other colours.
[[nodiscard]] Round pair_round_robin(std::span<const Entrant> players, int round);

// New games for as many as possible of those `waiting`, the longest waiting first: each meets
// somebody near in rank, and not their last rival unless `may_repeat`.
[[nodiscard]] std::vector<Pairing> pair_arena(const History& history,
                                              std::span<const Entrant> waiting, bool may_repeat);

}  // namespace inarow::tournament
