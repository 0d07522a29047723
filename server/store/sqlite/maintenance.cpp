#include "server/store/sqlite/maintenance.hpp"

#include <condition_variable>
#include <utility>

#include "server/log/log.hpp"

namespace inarow::store::sqlite {
namespace {

constexpr Millis maintenance_interval{250};
constexpr Millis scan_time{10};         // Of each interval.
constexpr Millis wait_for_readers{20};  // Writes wait meanwhile.
constexpr std::chrono::hours scan_interval{24};
// Twice what it reaches between two automatic checkpoints.
constexpr std::uintmax_t max_wal_bytes = std::uintmax_t{32} * 1024 * 1024;

}  // namespace

Maintenance::Maintenance(const std::filesystem::path& file, std::mutex& writing)
    : wal_(file.string() + "-wal"), writing_(writing), db_(file) {
  db_.run_script("PRAGMA synchronous = FULL;");
  db_.set_timeout(wait_for_readers);
  empty_wal();
  thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void Maintenance::run(const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any alarm;
  while (!alarm.wait_for(lock, stop, maintenance_interval, [&] { return stop.stop_requested(); })) {
    std::error_code unreadable;
    const bool large = std::filesystem::file_size(wal_, unreadable) > max_wal_bytes && !unreadable;
    if (must_empty_ || large) empty_wal();
    if (Clock::now() >= next_scan_ && !has_seen_damage()) scan();
  }
}

void Maintenance::empty_wal() try {
  // This copies most of it without holding up writes.
  if (Query row = db_.query("PRAGMA wal_checkpoint(PASSIVE)"); row.step()) {
    const bool stuck = std::exchange(frames_copied_, row.integer(2)) == row.integer(2);
    // A long read, such as a backup, is not worth waiting for.
    if (stuck && frames_copied_ < row.integer(1)) return;
  }
  const std::lock_guard lock(writing_);
  Query busy = db_.query("PRAGMA wal_checkpoint(TRUNCATE)");
  if (busy.step() && busy.integer(0) == 0) must_empty_ = false;
} catch (const Error& error) {
  log::warning("the store can't empty its WAL", {{"cause", error.what()}});
}

void Maintenance::scan() try {
  for (const auto until = Clock::now() + scan_time; Clock::now() < until;) {
    if (scan_.advance()) continue;
    next_scan_ = Clock::now() + scan_interval;
    return log::debug("a scan of the store found no damage");
  }
} catch (const Error& error) {
  log::error(has_seen_damage() ? "the store is damaged" : "the store can't be scanned for damage",
             {{"cause", error.what()}});
}

}  // namespace inarow::store::sqlite
