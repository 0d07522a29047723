#include "server/host/room/shard.hpp"

#include "server/log/log.hpp"

namespace inarow::host {

void Shard::submit(const std::string& match, Job&& job) {
  notice_pause();
  const auto found = rooms_.find(match);
  const bool in_memory = found != rooms_.end() && found->second.room;
  if (std::holds_alternative<job::Leave>(job.what) && !in_memory) return job.done({});
  Slot& slot = found != rooms_.end() ? found->second : rooms_[match];
  if (!in_memory) {
    slot.room = std::make_shared<Room>(
        match, services_, home_, slot.remains,
        [this](const std::string& id, const Room::Needs& needs) { settle(id, needs); });
  }
  // A copy, as the room may give up its slot before it returns.
  const auto room = slot.room;
  room->submit(std::move(job));
}

std::vector<std::string> Shard::take_due() {
  notice_pause();
  const Instant now = services_.time.now();
  std::vector<std::string> due;
  while (!timers_.empty() && timers_.begin()->first <= now) {
    due.push_back(std::move(timers_.extract(timers_.begin()).value().second));
    rooms_.at(due.back()).wake_at.reset();
  }
  return due;
}

void Shard::notice_pause() {
  const Instant now = services_.time.now();
  const Instant before = std::exchange(ran_at_, now);
  if (now - before <= services_.limits.longest_pause) return;
  log::warning("a thread stood still; no clock is charged for it",
               {{"ms", (now - before).count()}});
  std::vector<std::shared_ptr<Room>> rooms;
  rooms.reserve(rooms_.size());
  for (const auto& [match, slot] : rooms_) {
    if (slot.room) rooms.push_back(slot.room);
  }
  for (const auto& room : rooms) room->excuse_outage(before);
}

void Shard::settle(const std::string& match, const Room::Needs& needs) {
  Slot& slot = rooms_.at(match);
  // Most moves put a deadline off. Waking too early harms no room, and is rarer.
  const bool early_enough = needs.memory && slot.wake_at && needs.wake_at >= slot.wake_at;
  if (slot.wake_at != needs.wake_at && !early_enough) {
    if (slot.wake_at) timers_.erase({*slot.wake_at, match});
    if (needs.wake_at) timers_.emplace(*needs.wake_at, match);
    slot.wake_at = needs.wake_at;
  }
  if (needs.memory) return;
  slot.room.reset();
  slot.remains = needs.remains;
  if (!slot.wake_at) rooms_.erase(match);
}

}  // namespace inarow::host
