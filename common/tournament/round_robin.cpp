#include <cassert>
#include <utility>

#include "common/tournament/pairing.hpp"

namespace inarow::tournament {

int rounds_per_cycle(int players) {
  if (players < 2) return 0;
  return players % 2 == 0 ? players - 1 : players;
}

Round pair_round_robin(std::span<const Entrant> players, int round) {
  assert(round >= 1);
  const int rounds = rounds_per_cycle(static_cast<int>(players.size()));
  if (rounds == 0) return {};
  const int cycle = (round - 1) / rounds;
  // FIDE avoids three of a colour by swapping the last two rounds of the first cycle. Rotating the
  // second does the same, and leaves a single round robin as it is in the tables.
  const int row = (round - 1 + cycle) % rounds;

  // All but the last of an even field stand in a circle, and meet their mirror images in the pivot.
  const int pivot = row * ((rounds + 1) / 2) % rounds;
  Round next;
  if (players.size() % 2 == 1) {
    next.bye = players[pivot];
  } else if (row % 2 == 0) {
    next.pairings.push_back({players[pivot], players.back()});
  } else {
    next.pairings.push_back({players.back(), players[pivot]});
  }
  for (int step = 1; step <= rounds / 2; ++step) {
    next.pairings.push_back(
        {players[(pivot + step) % rounds], players[(pivot - step + rounds) % rounds]});
  }
  if (cycle % 2 == 1) {
    for (Pairing& pairing : next.pairings) std::swap(pairing.first, pairing.second);
  }
  return next;
}

}  // namespace inarow::tournament
