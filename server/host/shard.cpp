#include "server/host/shard.hpp"

namespace inarow::host {

void Shard::submit(const std::string& match, Job job) {
  if (std::holds_alternative<job::Leave>(job.what) && !rooms_.contains(match)) return job.done({});
  Slot& slot = rooms_[match];
  if (!slot.room) {
    slot.room = std::make_shared<Room>(
        match, services_, home_,
        [this](const std::string& id, Room::Needs needs) { settle(id, needs); });
  }
  // A copy, as the room may give up its slot before it returns.
  const auto room = slot.room;
  room->submit(std::move(job));
}

std::vector<std::string> Shard::take_due() {
  const Instant now = services_.time.now();
  std::vector<std::string> due;
  while (!timers_.empty() && timers_.begin()->first <= now) {
    due.push_back(std::move(timers_.extract(timers_.begin()).value().second));
    rooms_.at(due.back()).wake_at.reset();
  }
  return due;
}

void Shard::settle(const std::string& match, Room::Needs needs) {
  if (!needs.memory) needs.wake_at.reset();
  Slot& slot = rooms_.at(match);
  if (slot.wake_at != needs.wake_at) {
    if (slot.wake_at) timers_.erase({*slot.wake_at, match});
    if (needs.wake_at) timers_.emplace(*needs.wake_at, match);
    slot.wake_at = needs.wake_at;
  }
  if (!needs.memory) rooms_.erase(match);
}

}  // namespace inarow::host
