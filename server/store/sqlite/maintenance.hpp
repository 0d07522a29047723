#pragma once

#include <mutex>
#include <thread>

#include "server/store/sqlite/damage_scan.hpp"

namespace inarow::store::sqlite {

// A thread and a connection that empty the WAL when it is too large or holds what must be erased,
// and look for damage: at the start, and then each day.
class Maintenance {
 public:
  // `writing` is held for each commit.
  Maintenance(const std::filesystem::path& file, std::mutex& writing);

  // It tries until no reader is in the way. Call it while holding `writing`.
  void empty_wal_soon() { must_empty_ = true; }
  [[nodiscard]] bool has_seen_damage() const { return scan_.has_seen_damage(); }

 private:
  using Clock = std::chrono::steady_clock;

  void run(const std::stop_token& stop);
  void empty_wal();
  void scan();

  std::filesystem::path wal_;
  std::mutex& writing_;
  Database db_;
  DamageScan scan_{db_};
  // At the start too: the last server may have died just after a deletion.
  std::atomic<bool> must_empty_{true};
  std::int64_t frames_copied_ = -1;
  Clock::time_point next_scan_;
  std::jthread thread_;
};

}  // namespace inarow::store::sqlite
