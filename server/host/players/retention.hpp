#pragma once

#include "server/host/players/transact.hpp"

namespace inarow::host {

// Deletes what has had its time: old matches, guests who never played, and what has expired.
class Retention {
 public:
  // How far the store may be behind on when a guest was last online.
  static constexpr Millis last_seen_interval = std::chrono::days{1};

  // Without `keep`, finished matches stay for ever.
  Retention(const PlayerServices& services, Executor& home, std::optional<Millis> keep)
      : services_(services), home_(home), keep_(keep) {}

  // Commits a few batches in turn, each small so that the moves beside it are not held up.
  // In a cluster only the leader deletes. Any thread may call it, and `done` is called on any.
  void sweep(bool is_leader, std::function<void()> done);

 private:
  void next_batch(int batches_left, std::function<void()> done);
  [[nodiscard]] Plan plan_batch(store::Reader& reader);
  [[nodiscard]] Plan plan_last_seen(store::Reader& reader, Instant now);

  const PlayerServices& services_;
  Executor& home_;
  std::optional<Millis> keep_;
  std::atomic<bool> sweeping_{false};
  bool is_leader_ = false;  // Set before each sweep.
  // Only the reading thread uses these.
  Instant next_last_seen_;
  std::vector<std::string> to_mark_seen_;
};

}  // namespace inarow::host
