#include "server/host/store_queue.hpp"

#include <spdlog/spdlog.h>

namespace inarow::host {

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
  for (std::size_t i = 0; i < waiters.size(); ++i) {
    waiters[i].home->post(
        [done = std::move(waiters[i].done), outcome = outcomes[i]] { done(outcome); });
  }
}

void StoreQueue::run_read(std::function<void(store::Store&)> query, Executor& home,
                          std::function<void()> done) {
  if (reads_++ >= capacity_) {
    --reads_;
    home.post(std::move(done));
    return;
  }
  reader_.post([this, query = std::move(query), &home, done = std::move(done)]() mutable {
    try {
      query(store_);
    } catch (const std::exception& error) {
      spdlog::error("the store can't read: {}", error.what());
    }
    --reads_;
    home.post(std::move(done));
  });
}

}  // namespace inarow::host
