#pragma once

#include <atomic>
#include <memory>

#include "protocol/codec/refusal.hpp"
#include "server/host/executor.hpp"

namespace inarow::host {

// The refusal for whatever the server could not do just now.
[[nodiscard]] Refusal unavailable();

// An executor for slow work, with a bound on how much may wait for it.
class Lane {
 public:
  Lane(Executor& executor, std::atomic<long>& waiting, std::size_t capacity)
      : executor_(executor), waiting_(waiting), capacity_(static_cast<long>(capacity)) {}

  // `then` follows whether `task` ran, threw, or found no room.
  void post(std::function<void()> task, std::function<void()> then);

  // `done` gets what `work` returns, or unavailable(), on `home`.
  template <class Value>
  void run(std::function<OrRefusal<Value>()> work, Executor& home,
           std::function<void(OrRefusal<Value>)> done) {
    auto value = std::make_shared<OrRefusal<Value>>(fail(unavailable()));
    post([value, work = std::move(work)] { *value = work(); },
         [value, &home, done = std::move(done)] {
           home.post([value, done] { done(std::move(*value)); });
         });
  }

 private:
  Executor& executor_;
  std::atomic<long>& waiting_;
  long capacity_;
};

}  // namespace inarow::host
