#pragma once

#include <cstdint>

#include "client-cli/connection/moment.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::client {

// The client's copy of one topic's state, kept by snapshots and patches.
class Replica {
 public:
  enum class Fit { applied, old, gap };

  // Both throw BadInput for a malformed push.
  void take_snapshot(const Field& push, Moment now);
  // After a gap the state is as it was, and only a snapshot brings it on.
  [[nodiscard]] Fit take_patch(const Field& push, Moment now);

  [[nodiscard]] std::int64_t seq() const { return seq_; }  // 0 before the first snapshot.
  [[nodiscard]] const Json& state() const { return state_; }
  // When the state's clock showed what it says.
  [[nodiscard]] Moment clock_read_at() const { return clock_read_at_; }

 private:
  void stamp(const Field& push, Moment now);

  std::int64_t seq_ = 0;
  Json state_;
  Moment clock_read_at_;
};

}  // namespace inarow::client
