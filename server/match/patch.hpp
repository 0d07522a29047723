#pragma once

#include "protocol/codec/ops.hpp"
#include "server/match/view.hpp"

namespace inarow::match {

// What an entry changes in one audience's view. That is the difference of two views; but a play
// that only passes the turn can change little, and then only that little is looked at.
class Patch {
 public:
  // Before the entry is applied.
  Patch(const Match& before, const Entry& entry, Audience audience);

  // Once it has been.
  [[nodiscard]] wire::Ops ops(const Match& after) &&;

 private:
  Audience audience_;
  Json view_;  // Null for a plain play, which has the rest instead.
  bool abortable_ = false;
  std::optional<Clock> clock_;
  Json position_;        // Null where the game has said
  wire::Ops game_says_;  // what changes in it.
};

}  // namespace inarow::match
