#include "server/host/topics/shard.hpp"

namespace inarow::host {

void Shard::submit(const std::string& topic, Job&& job) {
  const bool serving = release_unless_serving();
  notice_downtime();
  auto slot = slots_.find(topic);
  if (slot == slots_.end()) {
    auto inherited = services_.placement.route(topic, job, serving);
    if (!inherited) return;
    if (job.is<job::Leave>()) return job.done({});
    const auto runner = std::make_shared<Runner>(topic, services_, home_, std::move(*inherited),
                                                 std::bind_front(&Shard::on_idle, this));
    slot = slots_.emplace(topic, Slot{runner}).first;
  }
  // A copy, as the runner may give up its slot before it returns.
  std::shared_ptr(slot->second.runner)->submit(std::move(job));
}

std::vector<std::string> Shard::take_due() {
  release_unless_serving();
  notice_downtime();
  const Instant now = services_.time.now();
  std::vector<std::string> due;
  while (!timers_.empty() && timers_.begin()->first <= now) {
    due.push_back(std::move(timers_.extract(timers_.begin()).value().second));
    slots_.at(due.back()).wake_at.reset();
  }
  return due;
}

void Shard::forget_players(const std::vector<std::string>& players) {
  for (const auto& runner : all_runners()) runner->forget_players(players);
}

void Shard::notice_downtime() {
  const Instant now = services_.time.now();
  notice_store_outage(now);
  notice_pause(now);
}

// Without the store nobody can move, or even come back to try. The runners are not run until it is
// over, as each would only fail to write, and load its topic again.
void Shard::notice_store_outage(Instant now) {
  const auto since = services_.store.failing_since();
  if (store_outage_ && store_outage_ != since) {
    credit_outage(*std::exchange(store_outage_, std::nullopt), now);
  }
  if (store_outage_ || !since || now - *since <= services_.limits.longest_pause) return;
  store_outage_ = since;
  for (const auto& runner : all_runners()) runner->record_outage(*since);
}

void Shard::notice_pause(Instant now) {
  const Instant before = std::exchange(ran_at_, now);
  if (now - before <= services_.limits.longest_pause) return;
  log::warning("a thread stood still; no clock is charged for it",
               {{"ms", (now - before).count()}});
  credit_outage(before, now);
}

void Shard::credit_outage(Instant since, Instant now) {
  services_.downtimes.add_outage(since, now);
  for (const auto& runner : all_runners()) {
    runner->record_outage(since);
    runner->run();
  }
}

std::vector<std::shared_ptr<Runner>> Shard::all_runners() const {
  std::vector<std::shared_ptr<Runner>> runners;
  runners.reserve(slots_.size());
  for (const auto& [topic, slot] : slots_) runners.push_back(slot.runner);
  return runners;
}

void Shard::on_idle(const std::string& topic, Runner::Needs needs) {
  Slot& slot = slots_.at(topic);
  // Most entries put a deadline off. Waking too early does no harm, and is rarer.
  const bool early_enough = needs.memory && slot.wake_at && needs.wake_at >= slot.wake_at;
  if (slot.wake_at != needs.wake_at && !early_enough) {
    if (slot.wake_at) timers_.erase({*slot.wake_at, topic});
    if (needs.wake_at) timers_.emplace(*needs.wake_at, topic);
    slot.wake_at = needs.wake_at;
  }
  if (needs.memory) return;
  slots_.erase(topic);
  if (needs.handover) services_.placement.forward(topic, std::move(*needs.handover));
  if (released_ && slots_.empty()) std::exchange(released_, nullptr)();
}

void Shard::release_all(std::function<void()> done) {
  release_unless_serving();
  if (slots_.empty()) return done();
  released_ = std::move(done);
}

bool Shard::release_unless_serving() {
  const bool serving = services_.placement.is_serving();
  if (!std::exchange(serving_, serving) || serving) return serving;
  timers_.clear();
  for (auto& [topic, slot] : slots_) slot.wake_at.reset();
  for (const auto& runner : all_runners()) runner->release();
  return false;
}

}  // namespace inarow::host
