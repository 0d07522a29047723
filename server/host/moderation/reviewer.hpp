#pragma once

#include <atomic>

#include "server/host/moderation/findings.hpp"
#include "server/host/runtime/throttle.hpp"

namespace inarow::host {

// Works through the stored queue of rated games, one at a time and within Limits::review_cpu. It
// keeps nothing that a crash could lose: a game leaves the queue in the transaction of its review.
class Reviewer {
 public:
  Reviewer(const PlayerServices& services, Executor& home, Executor& thinker)
      : services_(services), home_(home), thinker_(thinker) {}

  // Call it often, from one thread. It looks at the queue once a second, unless it is at work.
  void poll();

 private:
  void take_next();
  void review(const std::string& match);
  void store(ReviewedMatch reviewed);

  const PlayerServices& services_;
  Executor& home_;
  Executor& thinker_;
  std::atomic<bool> working_{false};
  Instant next_poll_;
  // Only the step that is under way uses these.
  Throttle budget_;
  int failures_ = 0;  // In a row, to read or review a log.
};

}  // namespace inarow::host
