#include "server/host/store_queue.hpp"

#include "server/log/log.hpp"

namespace inarow::host {
namespace {

constexpr std::size_t long_log_bytes = std::size_t{64} * 1024;
constexpr std::size_t max_long_logs = 32;

bool is_long(const store::MatchRows& rows) {
  std::size_t bytes = 0;
  for (const store::EntryRow& row : rows.entries) bytes += row.body.size();
  return bytes > long_log_bytes;
}

// `then` follows whether `task` ran, threw, or found no room.
void post_bounded(Executor& executor, std::atomic<std::size_t>& waiting, std::size_t capacity,
                  std::function<void()> task, std::function<void()> then) {
  if (waiting++ >= capacity) {
    --waiting;
    return then();
  }
  executor.post([&waiting, task = std::move(task), then = std::move(then)] {
    try {
      task();
    } catch (const std::exception& error) {
      log::error("the store can't read", {{"cause", error.what()}});
    }
    --waiting;
    then();
  });
}

}  // namespace

Refusal unavailable() {
  return {.code = Code::unavailable,
          .message = "The server can't reach its store just now. Try again.",
          .retry_after = std::chrono::seconds{1}};
}

void StoreQueue::write(store::Transaction transaction, Executor& home,
                       std::function<void(store::Outcome)> done) {
  std::unique_lock lock(mutex_);
  if (transactions_.size() >= capacity_) {
    lock.unlock();
    home.post([done = std::move(done)] { done(store::Outcome::failed); });
    return;
  }
  transactions_.push_back(std::move(transaction));
  waiters_.push_back({&home, std::move(done)});
  const bool first = transactions_.size() == 1;
  lock.unlock();
  if (first) writer_.post([this] { commit_waiting(); });
}

void StoreQueue::commit_waiting() {
  std::unique_lock lock(mutex_);
  const auto batch = std::exchange(transactions_, {});
  auto waiters = std::exchange(waiters_, {});
  lock.unlock();
  const auto outcomes = store_.commit(batch);
  auto next = outcomes.begin();
  for (Waiter& waiter : waiters) {
    waiter.home->post([done = std::move(waiter.done), outcome = *next++] { done(outcome); });
  }
}

void StoreQueue::run_read(std::function<void(store::Store&)> query, Executor& home,
                          std::function<void()> done) {
  post_bounded(
      reader_, reads_, capacity_, [this, query = std::move(query)] { query(store_); },
      [&home, done = std::move(done)] { home.post(done); });
}

void StoreQueue::run_on_log(const std::string& match,
                            const std::function<void(const std::optional<store::MatchRows>&)>& work,
                            Executor& home, std::function<void()> done) {
  // Set where the log is too long to work on at once.
  const auto waiting = std::make_shared<std::optional<store::MatchRows>>();
  const auto answer = [&home, done = std::move(done)] { home.post(done); };
  post_bounded(
      reader_, reads_, capacity_,
      [this, match, work, waiting] {
        auto rows = store_.find_match(match);
        if (rows && is_long(*rows)) {
          *waiting = std::move(rows);
        } else {
          work(rows);
        }
      },
      [this, work, waiting, answer] {
        if (!*waiting) return answer();
        post_bounded(
            worker_, long_logs_, max_long_logs, [work, waiting] { work(*waiting); }, answer);
      });
}

}  // namespace inarow::host
