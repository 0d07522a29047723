#pragma once

#include <atomic>

#include "server/host/players/services.hpp"

namespace inarow::host {

// Looks for puzzles in the newest public games, one a second at most. It has no queue: a busy
// server has more games than it needs, and a game that is looked at twice adds nothing.
class PuzzleFinder {
 public:
  PuzzleFinder(const PlayerServices& services, Executor& home, Executor& thinker)
      : services_(services), home_(home), thinker_(thinker) {}

  // Call it often, from one thread.
  void poll();

 private:
  const PlayerServices& services_;
  Executor& home_;
  Executor& thinker_;
  std::atomic<bool> working_{false};
  Instant next_poll_;
  std::int64_t last_result_ = 0;  // Only the step that is under way uses it.
};

}  // namespace inarow::host
