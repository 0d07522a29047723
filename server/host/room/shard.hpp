#pragma once

#include <set>
#include <unordered_map>

#include "server/host/cluster/proxy.hpp"
#include "server/host/room/room.hpp"

namespace inarow::host {

// The rooms of one thread and their timers, and in a cluster its proxies. A match never has both.
// Used only from that thread's executor.
class Shard {
 public:
  Shard(const Services& services, Executor& home) : services_(services), home_(home) {}

  [[nodiscard]] Executor& home() const { return home_; }

  void submit(const std::string& match, Job&& job);
  // The matches whose timers are due.
  [[nodiscard]] std::vector<std::string> take_due();

  void forget_players(const std::vector<std::string>& players);

  // In a cluster: see MatchRouter.
  void deliver(const std::string& match, const SharedTie& tie, mail::Message message);
  void prod();
  void prod_all();
  void vacate(std::function<void()> done);

 private:
  struct Slot {
    std::shared_ptr<Room> room;
    std::optional<Instant> wake_at;
  };

  void notice_downtime();
  void notice_store_outage(Instant now);
  void notice_pause(Instant now);
  void excuse_outage(Instant since, Instant now);
  void settle(const std::string& match, Room::Needs needs);
  [[nodiscard]] std::vector<std::shared_ptr<Room>> rooms_in_memory() const;

  // The proxy that must have the job, if any. The job may also end one: its estate is then set.
  [[nodiscard]] std::shared_ptr<Proxy> proxy_for(const std::string& match, const Job& job,
                                                 Estate& estate);
  [[nodiscard]] std::shared_ptr<Proxy> add_proxy(const std::string& match);
  void settle(const std::string& match, Proxy::Needs needs);
  // Returns whether this node is serving.
  bool give_up_unless_serving();

  const Services& services_;
  Executor& home_;
  std::unordered_map<std::string, Slot> rooms_;
  std::set<std::pair<Instant, std::string>> timers_;
  Instant ran_at_ = Instant::max();
  std::optional<Instant> store_outage_;  // Since when, once it has lasted long enough to count.

  std::unordered_map<std::string, std::shared_ptr<Proxy>> proxies_;
  std::set<std::string> restless_;  // Those of them that have something to try again.
  bool serving_ = true;
  std::function<void()> vacated_;
};

}  // namespace inarow::host
