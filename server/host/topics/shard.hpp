#pragma once

#include <set>
#include <unordered_map>

#include "server/host/topics/runner.hpp"

namespace inarow::host {

// The runners of one thread, and their timers. Used only from that thread's executor.
class Shard {
 public:
  Shard(const TopicServices& services, Executor& home) : services_(services), home_(home) {}

  [[nodiscard]] Executor& home() const { return home_; }
  void submit(const std::string& topic, Job&& job);
  // The topics whose timers are due.
  [[nodiscard]] std::vector<std::string> take_due();
  void forget_players(const std::vector<std::string>& players);
  // `done` is called when no runner is left.
  void release_all(std::function<void()> done);

 private:
  struct Slot {
    std::shared_ptr<Runner> runner;
    std::optional<Instant> wake_at;
  };

  void notice_downtime();
  void notice_store_outage(Instant now);
  void notice_pause(Instant now);
  void credit_outage(Instant since, Instant now);
  void on_idle(const std::string& topic, Runner::Needs needs);
  // Copies, as a runner may give up its slot.
  [[nodiscard]] std::vector<std::shared_ptr<Runner>> all_runners() const;
  // Returns whether this node is serving.
  bool release_unless_serving();

  const TopicServices& services_;
  Executor& home_;
  std::unordered_map<std::string, Slot> slots_;
  std::set<std::pair<Instant, std::string>> timers_;
  Instant ran_at_ = Instant::max();
  std::optional<Instant> store_outage_;  // Since when, once it has lasted long enough to count.
  bool serving_ = true;
  std::function<void()> released_;
};

}  // namespace inarow::host
