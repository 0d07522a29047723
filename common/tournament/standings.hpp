#pragma once

#include <vector>

#include "common/tournament/history.hpp"

namespace inarow::tournament {

// Points are multiples of a quarter, so a double holds them exactly.
struct Standing {
  Entrant player = 0;
  int rank = 0;  // From 1. No two players share one.
  double score = 0;
  double buchholz = 0;
  double sonneborn_berger = 0;
  int played = 0;  // Finished games, without forfeits.
  int wins = 0;    // Among those.

  bool operator==(const Standing&) const = default;
};

// Of every entrant, the leader first. Equal scores are ordered by Buchholz and Sonneborn-Berger in
// a Swiss, by Sonneborn-Berger and wins in a round robin, and by Sonneborn-Berger in an arena; then
// by rating and order of entry. A game that is still being played counts for nothing.
//
// Unplayed games follow a simpler form of FIDE's C.07 (2023), article 16:
// In a Swiss, a round that you did not play (a bye, a forfeit or a missed round) counts in your
// tie-breaks as a game against an opponent with your own score, with the points that you got for
// it. In a round robin or an arena, a forfeit counts as a game against the opponent you were paired
// with, and a round that you sat out does not count.
[[nodiscard]] std::vector<Standing> standings(const History& history, System system);

}  // namespace inarow::tournament
