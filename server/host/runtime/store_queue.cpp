#include "server/host/runtime/store_queue.hpp"

#include <algorithm>
#include <utility>

namespace inarow::host {
namespace {

constexpr std::size_t long_log_bytes = std::size_t{64} * 1024;
// Each counts for a mebibyte at least.
constexpr std::size_t max_long_log_mebibytes = 48;
constexpr std::chrono::microseconds rest_per_write{150};
constexpr long backlog = 8;

std::size_t bytes_of(const store::MatchRows& rows) {
  std::size_t bytes = 0;
  for (const store::EntryRow& row : rows.entries) bytes += store::cost_of_reading(row.body);
  return bytes;
}

}  // namespace

StoreQueue::StoreQueue(store::Store& store, Threads threads, const Limits& limits,
                       const TimeSource& time, Gauges& gauges, Meter& meter)
    : store_(store),
      writer_(threads.writer),
      limits_(limits),
      time_(time),
      gauges_(gauges),
      meter_(meter),
      reads_(threads.reader, gauges.reads, limits.store_queue),
      long_logs_(threads.worker, gauges.long_logs, max_long_log_mebibytes) {}

void StoreQueue::write(store::Transaction transaction, Executor& home,
                       std::function<void(store::Outcome)> done) {
  std::unique_lock lock(mutex_);
  if (transactions_.size() >= limits_.store_queue) {
    lock.unlock();
    home.post([done = std::move(done)] { done(store::Outcome::failed); });
    return;
  }
  ++gauges_.writes;
  transactions_.push_back(std::move(transaction));
  waiters_.push_back({&home, std::move(done)});
  const bool first = transactions_.size() == 1;
  lock.unlock();
  if (first) writer_.post([this] { commit_waiting(); });
}

void StoreQueue::commit_waiting() {
  const Cause::Scope none({});
  std::unique_lock lock(mutex_);
  const auto batch = std::exchange(transactions_, {});
  const auto waiters = std::make_shared<std::vector<Waiter>>(std::exchange(waiters_, {}));
  lock.unlock();
  const auto began = Meter::Clock::now();
  const Instant began_at = time_.now();
  const auto outcomes = store_.commit(batch);
  const bool failed = std::ranges::any_of(outcomes, [](store::Outcome outcome) {
    return outcome == store::Outcome::failed || outcome == store::Outcome::unknown;
  });
  if (failed) {
    failing_since_ = failing_since().value_or(began_at);
  } else if (std::ranges::count(outcomes, store::Outcome::committed) > 0) {
    // A batch of nothing but conflicts never reached the disk, and says nothing about it.
    failing_since_ = Instant::max();
  }
  meter_.committed(batch.size(), failed, Meter::Clock::now() - began);
  gauges_.writes -= std::ssize(batch);
  // One task for each thread: every post to a thread that is asleep is a system call.
  std::vector<Executor*> homes;
  for (std::size_t i = 0; i < waiters->size(); ++i) {
    Waiter& waiter = (*waiters)[i];
    waiter.outcome = outcomes[i];
    if (std::ranges::count(homes, waiter.home) == 0) homes.push_back(waiter.home);
  }
  for (Executor* home : homes) {
    home->post([waiters, home] {
      for (Waiter& waiter : *waiters) {
        // Emptied here, or what it holds could be destroyed on another thread.
        if (waiter.home == home) std::exchange(waiter.done, {})(waiter.outcome);
      }
    });
  }
  // A sync costs as much CPU as several moves, so under load a short rest makes for fewer and
  // larger batches. A write that comes alone leads to none.
  const auto rest = rest_per_write * (std::ssize(batch) - 1);
  writer_.rest(std::min<std::chrono::microseconds>(rest, limits_.commit_delay));
}

void StoreQueue::run_on_log(const std::string& match, const Requester& by,
                            const std::function<void(const Log&)>& work, Executor& home,
                            std::function<void()> done) {
  // Set where the log is left to the worker.
  const auto waiting = std::make_shared<Log>();
  const auto answer = [&home, done = std::move(done)] { home.post(done); };
  reads_.post(
      by,
      [this, match, work, waiting] {
        auto rows = store_.reader().find_match(match);
        // After a restart there are thousands, and the worker has nothing else to do.
        const bool shares = gauges_.reads > backlog && gauges_.long_logs < backlog;
        if (rows && (shares || bytes_of(*rows) > long_log_bytes)) {
          *waiting = std::move(rows);
        } else {
          work(rows);
        }
      },
      [this, by, work, waiting, answer] {
        if (!*waiting) return answer();
        long_logs_.post(
            by, [work, waiting] { work(*waiting); }, answer, 1 + (bytes_of(**waiting) >> 20U));
      });
}

}  // namespace inarow::host
