#pragma once

#include "common/match3/hint.hpp"
#include "common/match3/play.hpp"

namespace inarow::match3 {

// The end of a game in which every move is the hint. Endless play is cut off at 1,000 moves.
inline Position play_greedily(const Setup& setup, const Key& key) {
  Position position = opening(setup, key);
  for (int moves = 0; moves < 1000 && !is_done(setup, position); ++moves) {
    position = play(setup, key, position, hint(setup, position).value()).value().position;
  }
  return position;
}

}  // namespace inarow::match3
