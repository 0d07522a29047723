#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <vector>

#include "server/host/runtime/executor.hpp"
#include "server/host/runtime/time_source.hpp"

namespace inarow::host {

// The threads on which bots think. Each search has a time by which it must be done, and the most
// urgent goes first. Under load bots think less, rather than late: a search gets its share of the
// time that is left, and gives way to one that has fallen due. Any thread may call it.
class BotPool {
 public:
  using TimeIsUp = std::function<bool()>;

  BotPool(std::vector<Executor*> threads, const TimeSource& real_time, std::atomic<long>& gauge)
      : threads_(std::ssize(threads)), idle_(std::move(threads)), time_(real_time), gauge_(gauge) {}

  // There is no limit here: a match has one search at most.
  void post(Millis within, std::function<void(const TimeIsUp&)> search);
  // From now on no search has any time, so that the threads can be joined.
  void cut_searches_short() { cut_short_ = true; }

 private:
  void think_on(Executor& thread);
  [[nodiscard]] bool is_up(Instant began, Instant due) const;
  void note_waiting();

  const long threads_;
  std::vector<Executor*> idle_;
  const TimeSource& time_;
  std::atomic<long>& gauge_;

  std::mutex mutex_;
  std::multimap<Instant, Caused<const TimeIsUp&>> waiting_;
  // Copies, which a search can read without the lock.
  std::atomic<long> waiting_count_{0};
  std::atomic<Instant> first_due_{Instant::max()};
  std::atomic<bool> cut_short_{false};
};

}  // namespace inarow::host
