#include "server/host/matches/match_timer.hpp"

#include "server/match/decide.hpp"
#include "server/match/timing.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// After a restart, players get this long to come back before an idle match expires.
constexpr Millis restart_grace = 1h;

}  // namespace

Millis MatchTimer::lag() const {
  const auto mover = match_.game->turn();
  if (!mover || !match_.clock_ticks()) return 0ms;
  return commit_time_ + allowance_of(*mover);
}

Millis MatchTimer::allowance_of(Seat seat) const {
  const Limits& limits = services_.limits;
  return std::min(
      {viewers_.round_trip(seat), limits.lag_allowance, limits.lag_quota - lag_spent_[seat]});
}

std::optional<Instant> MatchTimer::next_due() const {
  const auto adopted = runner_.adopted_at();
  return match::next_due(
      match_, lag(), std::max(no_expiry_before_, adopted ? *adopted + restart_grace : Instant{}));
}

std::optional<match::Entry> MatchTimer::due_entry(Job* next) {
  const Instant at = next == nullptr ? now() : next->received;
  // A clock that does not run now has not run since the last entry.
  if (!match_.clock_ticks()) {
    missed_.clear();
  } else if (!downtime_) {
    credit_cut_off(next, at);
  }
  if (!missed_.empty()) {
    const store::Downtime& past = missed_.back();
    return match::resume(match_, past.restart ? match::Downtime::restart : match::Downtime::outage,
                         past.since, std::max(past.until, match_.last_at));
  }
  if (downtime_) {
    viewers_.count_absence_from(now());
    if (auto entry = match::resume(match_, downtime_->reason, downtime_->since, now()))
      return entry;
    downtime_.reset();
  }
  if (next_due().value_or(Instant::max()) > at) return std::nullopt;
  const auto mover = match_.origin.paired ? match_.game->turn() : std::nullopt;
  const auto absent = mover ? viewers_.absence(*mover, at) : std::nullopt;
  // Who came before an outage is not known, so after one the seat that waits is taken to have come.
  const bool deserted = awaits_arrivals() && match_.game->turn() &&
                        !viewers_.has_come(other(*match_.game->turn())) &&
                        !match_.clock->adjustment;
  return match::tick(match_, {at, lag(), absent.value_or(0ms), deserted});
}

bool MatchTimer::awaits_arrivals() const {
  return match_.origin.policy.no_show_forfeits && match_.clock_ticks() && match_.is_live() &&
         match_.plays == PerSeat<int>{};
}

void MatchTimer::entry_stored() { missed_.empty() ? downtime_.reset() : missed_.pop_back(); }

// An entry is written only when it matters: as the flag would fall, or as the player comes back or
// is given up. After either of those, nothing would show that they had been cut off.
void MatchTimer::credit_cut_off(Job* next, Instant at) {
  const Peer* sender = next == nullptr || next->credited ? nullptr : next->peer.get();
  for (const Seat seat : match_.seats()) {
    const bool on_clock = match_.clock->running[seat] || match_.game->turn() == seat;
    const auto since = on_clock ? viewers_.cut_off_since(seat) : std::nullopt;
    if (!since) continue;
    const bool is_back = sender != nullptr && match_.holds(sender->player, seat);
    if (is_back) next->credited = true;
    if (is_back || match::out_of_time(match_, {at, lag()})) {
      downtime_ = {match::Downtime::outage, *since};
    }
  }
}

void MatchTimer::loaded(const std::optional<store::Deadline>& deadline,
                        std::optional<Instant> down_since) {
  if (!std::exchange(has_loaded_, true)) catch_up_on_downtime(deadline, down_since);
  if (down_since && (!downtime_ || *down_since < downtime_->since)) {
    downtime_ = {match::Downtime::restart, *down_since};
  }
}

void MatchTimer::catch_up_on_downtime(const std::optional<store::Deadline>& deadline,
                                      std::optional<Instant> down_since) {
  viewers_.count_absence_from(deadline ? deadline->left_at : now());
  if (deadline) no_expiry_before_ = deadline->at;
  missed_ = services_.downtimes.missed_by(runner_.id(), match_.last_at);
  for (const store::Downtime& past : missed_) {
    viewers_.count_absence_from(past.until);
    if (past.restart) no_expiry_before_ = std::max(no_expiry_before_, past.until + restart_grace);
  }
  std::ranges::reverse(missed_);
  if (!missed_.empty()) down_since = missed_.back().since;
  // Its players are about to come back.
  const bool was_in_use = down_since && *down_since < match_.last_at + services_.limits.linger;
  if (!deadline && !match_.result && was_in_use) runner_.mark_used();
}

void MatchTimer::committed(const match::Entry& entry) {
  if (match::find_event<match::Clock>(entry) != nullptr) {
    // The entry of a missed downtime is dated when that ended, maybe days ago.
    commit_time_ = missed_.empty() ? std::max(0ms, now() - entry.moment.now) : 0ms;
  }
  if (match::find_event<match::Played>(entry) != nullptr) {
    Millis& spent = lag_spent_[*entry.seat];
    spent = std::max(0ms, spent + allowance_of(*entry.seat) - services_.limits.lag_refill);
  }
}

void MatchTimer::record_outage(Instant since) {
  if (!downtime_) downtime_ = {match::Downtime::outage, since};
}

}  // namespace inarow::host
