#pragma once

#include <atomic>
#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "protocol/codec/refusal.hpp"
#include "server/host/runtime/executor.hpp"
#include "server/host/runtime/requester.hpp"

namespace inarow::host {

// The refusal for whatever the server could not do just now.
[[nodiscard]] Refusal unavailable();

// An executor for slow work, with a bound on how much may wait for it. Addresses take turns, and so
// do the players at each. When it is full, the one who has most waiting loses their newest task.
class FairQueue {
 public:
  FairQueue(Executor& executor, std::atomic<long>& gauge, std::size_t capacity)
      : executor_(executor), gauge_(gauge), capacity_(capacity) {}

  // `then` follows whether `task` ran, threw, or found no room. `size` is its share of the
  // capacity.
  void post(const Requester& by, std::function<void()> task, std::function<void()> then,
            std::size_t size = 1);

  // `done` gets what `work` returns, or unavailable(), on `home`.
  template <class Value>
  void run(std::function<OrRefusal<Value>()> work, Executor& home,
           std::function<void(OrRefusal<Value>)> done, const Requester& by = {}) {
    auto value = std::make_shared<OrRefusal<Value>>(fail(unavailable()));
    post(
        by, [value, work = std::move(work)] { *value = work(); },
        [value, &home, done = std::move(done)] {
          home.post([value, done] { done(std::move(*value)); });
        });
  }

 private:
  struct Task {
    Caused<> run;
    Caused<> then;
    std::size_t size = 0;
  };
  struct Tasks {
    std::list<Task> list;
    std::size_t size = 0;
  };
  template <class Member>
  struct Group {
    std::map<std::string, Member> members;
    std::string last_served;
    std::size_t size = 0;
  };

  enum class Which { next, surplus };
  [[nodiscard]] static Task take(Tasks& tasks, Which which, const Requester& by);
  template <class Member>
  [[nodiscard]] static Task take(Group<Member>& group, Which which, const Requester& by);
  void schedule();
  void run_next();

  Executor& executor_;
  std::atomic<long>& gauge_;
  std::size_t capacity_;
  std::mutex mutex_;
  Group<Group<Tasks>> waiting_;
  std::size_t running_size_ = 0;
  bool scheduled_ = false;
};

}  // namespace inarow::host
