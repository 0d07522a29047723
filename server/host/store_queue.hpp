#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "protocol/codec/refusal.hpp"
#include "server/host/executor.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

// The refusal for whatever the store could not do just now.
[[nodiscard]] Refusal unavailable();

// For a read whose query may itself refuse.
template <class Value>
[[nodiscard]] OrRefusal<Value> flatten(OrRefusal<OrRefusal<Value>> read) {
  if (!read) return fail(std::move(read.error()));
  return std::move(*read);
}

// The store, for threads that must not wait for a disk. Each call names the executor on which it
// wants its answer. A full queue answers at once, as a store that is down would.
class StoreQueue {
 public:
  StoreQueue(store::Store& store, Executor& writer, Executor& reader, Executor& worker,
             std::size_t capacity)
      : store_(store), writer_(writer), reader_(reader), worker_(worker), capacity_(capacity) {}

  // All that gathers while one batch is being synced goes into the next, with no added delay.
  void write(store::Transaction transaction, Executor& home,
             std::function<void(store::Outcome)> done);

  // `query` runs on the reading thread. `done` gets its value, or unavailable().
  template <class Value>
  void read(std::function<Value(store::Store&)> query, Executor& home,
            std::function<void(OrRefusal<Value>)> done) {
    auto value = std::make_shared<OrRefusal<Value>>(fail(unavailable()));
    run_read(
        [value, query = std::move(query)](store::Store& store) { value->emplace(query(store)); },
        home, [value, done = std::move(done)] { done(std::move(*value)); });
  }

  // read() for work on a match's log, which is empty if there is no such match. A long log is
  // worked on by another thread, so that it holds up nobody's `hello`.
  template <class Value>
  void read_log(const std::string& match,
                std::function<Value(const std::optional<store::MatchRows>&)> work, Executor& home,
                std::function<void(OrRefusal<Value>)> done) {
    auto value = std::make_shared<OrRefusal<Value>>(fail(unavailable()));
    run_on_log(
        match, [value, work = std::move(work)](const auto& rows) { value->emplace(work(rows)); },
        home, [value, done = std::move(done)] { done(std::move(*value)); });
  }

 private:
  struct Waiter {
    Executor* home;
    std::function<void(store::Outcome)> done;
  };

  void run_read(std::function<void(store::Store&)> query, Executor& home,
                std::function<void()> done);
  void run_on_log(const std::string& match,
                  const std::function<void(const std::optional<store::MatchRows>&)>& work,
                  Executor& home, std::function<void()> done);
  void commit_waiting();

  store::Store& store_;
  Executor& writer_;
  Executor& reader_;
  Executor& worker_;
  std::size_t capacity_;
  std::atomic<std::size_t> reads_{0};
  std::atomic<std::size_t> long_logs_{0};

  std::mutex mutex_;
  std::vector<store::Transaction> transactions_;
  std::vector<Waiter> waiters_;
};

}  // namespace inarow::host
