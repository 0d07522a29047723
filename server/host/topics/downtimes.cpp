#include "server/host/topics/downtimes.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

// Each thread notices an outage for itself, a moment apart.
constexpr Millis same_outage = std::chrono::seconds{1};

}  // namespace

void Downtimes::add_restart(Instant since, Instant until,
                            std::span<const std::string> interrupted) {
  const std::lock_guard lock(mutex_);
  restart_ = {until, since, true};
  all_.try_emplace(restart_);
  interrupted_ = {interrupted.begin(), interrupted.end()};
}

void Downtimes::add_outage(Instant since, Instant until) {
  const std::lock_guard lock(mutex_);
  if (all_.empty() || until > all_.rbegin()->first.until + same_outage)
    all_.try_emplace({until, since});
}

std::vector<store::Downtime> Downtimes::missed_by(const std::string& topic, Instant last_at) {
  const std::lock_guard lock(mutex_);
  std::vector<store::Downtime> missed;
  // A test clock stands still through a restart, whose grace is due all the same.
  if (interrupted_.erase(topic) > 0 && restart_.until <= last_at)
    missed.push_back({last_at, last_at, true});
  for (auto next = all_.lower_bound({last_at + Millis{1}}); next != all_.end(); ++next)
    missed.push_back(next->first);
  return missed;
}

std::vector<store::Downtime> Downtimes::unstored() const {
  const std::lock_guard lock(mutex_);
  std::vector<store::Downtime> found;
  for (const auto& [downtime, is_stored] : all_) {
    if (!is_stored) found.push_back(downtime);
  }
  return found;
}

void Downtimes::stored(std::span<const store::Downtime> downtimes) {
  const std::lock_guard lock(mutex_);
  for (const store::Downtime& downtime : downtimes) all_[downtime] = true;
}

Instant Downtimes::stored_until() const {
  const std::lock_guard lock(mutex_);
  const auto latest =
      std::find_if(all_.rbegin(), all_.rend(), [](const auto& one) { return one.second; });
  return latest == all_.rend() ? Instant{} : latest->first.until;
}

}  // namespace inarow::host
