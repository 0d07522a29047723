#pragma once

#include <mutex>

#include "server/host/runtime/fair_queue.hpp"
#include "server/host/runtime/limits.hpp"
#include "server/host/runtime/meter.hpp"
#include "server/host/runtime/time_source.hpp"
#include "server/store/features/matches.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

// The store, for threads that must not wait for a disk. Each call names the executor on which it
// wants its answer. A full queue answers at once, as a store that is down would.
class StoreQueue {
 public:
  struct Threads {
    Executor& writer;
    Executor& reader;
    Executor& worker;
  };
  using Log = std::optional<store::MatchRows>;

  StoreQueue(store::Store& store, Threads threads, const Limits& limits, const TimeSource& time,
             Gauges& gauges, Meter& meter);

  // All that gathers while one batch is being synced goes into the next.
  void write(store::Transaction transaction, Executor& home,
             std::function<void(store::Outcome)> done);

  // Queries run one at a time, and one requester's in the order asked. `done` gets the result, or
  // unavailable().
  template <class Value>
  void read(std::function<OrRefusal<Value>(store::Reader&)> query, Executor& home,
            std::function<void(OrRefusal<Value>)> done, const Requester& by = {}) {
    reads_.run<Value>([this, query = std::move(query)] { return query(store_.reader()); }, home,
                      std::move(done), by);
  }

  // read() for work on a match's log, which is empty if there is no such match. A long log is
  // worked on by another thread, so that it holds up nobody's `hello`.
  template <class Value>
  void read_log(const std::string& match, std::function<OrRefusal<Value>(const Log&)> work,
                Executor& home, std::function<void(OrRefusal<Value>)> done,
                const Requester& by = {}) {
    auto value = std::make_shared<OrRefusal<Value>>(fail(unavailable()));
    run_on_log(
        match, by, [value, work = std::move(work)](const Log& rows) { *value = work(rows); }, home,
        [value, done = std::move(done)] { done(std::move(*value)); });
  }

  // Whether the last batch was written.
  [[nodiscard]] bool writes_work() const { return !failing_since(); }
  // If not: when the first of the batches that have failed in a row was begun.
  [[nodiscard]] std::optional<Instant> failing_since() const {
    const Instant since = failing_since_;
    return since == Instant::max() ? std::nullopt : std::optional(since);
  }

 private:
  struct Waiter {
    Executor* home;
    Caused<store::Outcome> done;
    store::Outcome outcome = store::Outcome::failed;
  };

  void run_on_log(const std::string& match, const Requester& by,
                  const std::function<void(const Log&)>& work, Executor& home,
                  std::function<void()> done);
  void commit_waiting();

  store::Store& store_;
  Executor& writer_;
  const Limits& limits_;
  const TimeSource& time_;
  Gauges& gauges_;
  Meter& meter_;
  FairQueue reads_;
  FairQueue long_logs_;
  std::atomic<Instant> failing_since_{Instant::max()};

  std::mutex mutex_;
  std::vector<store::Transaction> transactions_;
  std::vector<Waiter> waiters_;
};

}  // namespace inarow::host
