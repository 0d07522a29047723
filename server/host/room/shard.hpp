#pragma once

#include <set>
#include <unordered_map>

#include "server/host/room/room.hpp"

namespace inarow::host {

// The rooms of one thread, and their timers. Used only from that thread's executor.
class Shard {
 public:
  Shard(const Services& services, Executor& home) : services_(services), home_(home) {}

  [[nodiscard]] Executor& home() const { return home_; }

  void submit(const std::string& match, Job&& job);
  // The matches whose timers are due.
  [[nodiscard]] std::vector<std::string> take_due();

 private:
  struct Slot {
    std::shared_ptr<Room> room;  // Null while the match only waits for its timer.
    std::optional<Instant> wake_at;
    std::optional<Room::Remains> remains;
  };

  void notice_pause();
  void settle(const std::string& match, const Room::Needs& needs);

  const Services& services_;
  Executor& home_;
  std::unordered_map<std::string, Slot> rooms_;
  std::set<std::pair<Instant, std::string>> timers_;
  Instant ran_at_ = Instant::max();
};

}  // namespace inarow::host
