#include "server/host/matches/bot_pool.hpp"

namespace inarow::host {

void BotPool::post(Millis within, std::function<void(const TimeIsUp&)> search) {
  ++gauge_;
  const std::lock_guard lock(mutex_);
  waiting_.emplace(time_.now() + within, std::move(search));
  note_waiting();
  if (idle_.empty()) return;
  Executor& thread = *idle_.back();
  idle_.pop_back();
  thread.post([this, &thread] { think_on(thread); });
}

void BotPool::think_on(Executor& thread) {
  const Cause::Scope none({});
  std::unique_lock lock(mutex_);
  if (waiting_.empty()) return idle_.push_back(&thread);
  const auto next = waiting_.extract(waiting_.begin());
  note_waiting();
  lock.unlock();
  next.mapped()([this, began = time_.now(), due = next.key()] { return is_up(began, due); });
  --gauge_;
  thread.post([this, &thread] { think_on(thread); });
}

bool BotPool::is_up(Instant began, Instant due) const {
  const Instant now = time_.now();
  const Millis share = (due - began) * threads_ / (threads_ + waiting_count_);
  return cut_short_ || now >= began + share || now >= first_due_.load();
}

void BotPool::note_waiting() {
  waiting_count_ = std::ssize(waiting_);
  first_due_ = waiting_.empty() ? Instant::max() : waiting_.begin()->first;
}

}  // namespace inarow::host
