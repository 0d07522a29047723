#include "server/host/players/retention.hpp"

#include "server/store/features/retention.hpp"
#include "server/store/features/sanctions.hpp"
#include "server/store/features/seeks.hpp"

namespace inarow::host {
namespace {

constexpr int batches_per_sweep = 20;
constexpr int matches_per_batch = 25;
constexpr std::int64_t log_bytes_per_batch = std::int64_t{2} * 1024 * 1024;
constexpr int guests_per_batch = 25;
constexpr int rows_per_batch = 200;
constexpr Millis idle_guest_life = std::chrono::days{30} + Retention::last_seen_interval;

}  // namespace

void Retention::sweep(bool is_leader, std::function<void()> done) {
  if (sweeping_.exchange(true)) return done();
  is_leader_ = is_leader;
  next_batch(batches_per_sweep, [this, done = std::move(done)] {
    sweeping_ = false;
    done();
  });
}

void Retention::next_batch(int batches_left, std::function<void()> done) {
  if (batches_left == 0) return done();
  transact(
      services_, home_, [this](store::Reader& reader) { return plan_batch(reader); },
      [this, batches_left, done = std::move(done)](const wire::Answer& found_work) {
        next_batch(found_work && *found_work == true ? batches_left - 1 : 0, done);
      });
}

// The reply is whether there was anything to do.
Plan Retention::plan_batch(store::Reader& reader) {
  const Instant now = services_.time.now();
  if (now >= next_last_seen_) {
    next_last_seen_ = now + last_seen_interval / 2;
    to_mark_seen_ = services_.directory.everybody();
  }
  if (!to_mark_seen_.empty()) return plan_last_seen(reader, now);
  if (!is_leader_) return {Json(false)};

  Plan plan;
  for (const store::SeekRow& seek : store::expired_seeks(reader, now, guests_per_batch)) {
    plan.writes.emplace_back(store::CloseSeek{seek.id, now, {}, "expired"});
    plan.changed.push_back(seek.player);
  }
  for (const std::string& player :
       store::players_with_spent_sanctions(reader, now, guests_per_batch))
    plan.writes.emplace_back(store::LiftSanctions{player, now});
  const Instant seen_before = now - idle_guest_life;
  for (const std::string& guest : store::idle_guests(reader, seen_before, guests_per_batch)) {
    if (services_.directory.is_online(guest)) {
      plan.writes.emplace_back(store::SeeGuest{guest, now});
      continue;
    }
    plan.writes.emplace_back(store::ForgetGuest{guest, seen_before});
    plan.writes.emplace_back(store::CloseSeeksOf{guest, now});
    plan.changed.push_back(guest);
  }
  if (store::has_expired(reader, now))
    plan.writes.emplace_back(store::ForgetExpired{now, rows_per_batch});
  const bool logs_left = store::has_logs_to_trim(reader);
  const bool overdue =
      keep_ && !logs_left && store::oldest_result(reader).value_or(now) < now - *keep_;
  if (overdue) plan.writes.emplace_back(store::ForgetMatches{now - *keep_, matches_per_batch});
  if (overdue || logs_left) plan.writes.emplace_back(store::TrimLogs{log_bytes_per_batch});
  plan.reply = !plan.writes.empty();
  return plan;
}

// Each node speaks for its own connections, which may outlast a guest's whole time.
Plan Retention::plan_last_seen(store::Reader& reader, Instant now) {
  Plan plan{Json(true)};
  for (int i = 0; i < guests_per_batch && !to_mark_seen_.empty(); ++i, to_mark_seen_.pop_back()) {
    if (store::idle_since(reader, to_mark_seen_.back()).value_or(now) <
        now - last_seen_interval / 2) {
      plan.writes.emplace_back(store::SeeGuest{to_mark_seen_.back(), now});
    }
  }
  return plan;
}

}  // namespace inarow::host
