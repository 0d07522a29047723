#pragma once

#include <deque>

#include "server/host/runtime/frame.hpp"
#include "server/match/match.hpp"

namespace inarow::host {

// A match as it was a while ago, for its spectators. `topic` is its id.
class DelayedMatch {
 public:
  // The first entry shows at once.
  void add(const match::Entry& entry);
  // When the next entry is to be shown.
  [[nodiscard]] std::optional<Instant> due() const;
  // Moves on by that entry, and gives its patch.
  [[nodiscard]] SharedFrame advance(const std::string& topic, Instant now);
  // Moves on by all that is due, for nobody.
  void skip_to(Instant now);
  [[nodiscard]] SharedFrame snapshot(const std::string& topic, Instant now) const;

 private:
  [[nodiscard]] Millis delay() const { return shown_.origin.policy.spectator_delay; }
  [[nodiscard]] Millis elapsed(Instant now) const;

  match::Match shown_;
  std::deque<match::Entry> waiting_;
};

}  // namespace inarow::host
