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

// The next round for those `present`, by FIDE's basic rules (C.04.1). If no round keeps them all,
// the colour rules yield first, for as few players as possible, and then the rule against a second
// bye. Nothing if fewer than two are present, or if two would have to play each other again.
// A forfeited game was not played: it gives no colour, and its players may be paired again.
[[nodiscard]] std::optional<Round> pair_swiss(const History& history,
                                              std::span<const Entrant> present);

// How many rounds it takes for everybody to meet once.
[[nodiscard]] int rounds_per_cycle(int players);
// By Berger's tables, for `round` from 1. Each later cycle repeats the one before with the other
// colours, and with its first round moved to the end: in a double round robin nobody then has one
// colour three times running.
[[nodiscard]] Round pair_round_robin(std::span<const Entrant> players, int round);

// New games for as many as possible of those `waiting`, the longest waiting first: each meets
// somebody near in rank, and not their last rival unless `may_repeat`. The first move goes to
// whoever has had it less, counted as first moves minus second moves.
[[nodiscard]] std::vector<Pairing> pair_arena(const History& history,
                                              std::span<const Entrant> waiting, bool may_repeat);

}  // namespace inarow::tournament
