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

// Of every entrant, the leader first.
[[nodiscard]] std::vector<Standing> standings(const History& history, System system);

}  // namespace inarow::tournament
