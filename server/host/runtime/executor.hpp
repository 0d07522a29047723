#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "server/host/runtime/cause.hpp"

namespace inarow::host {

// Runs tasks one at a time, in the order posted, and never inside post(). Any thread may post.
// The host starts no thread of its own, so a test can run all of it on one.
class Executor {
 public:
  virtual ~Executor() = default;
  virtual void post(Caused<> task) = 0;
  // From one of its own tasks: holds up the next for about that long. It may do nothing.
  virtual void rest(std::chrono::microseconds /*time*/) {}

  // From one of its own tasks: lets any thread that waits for the core have it.
  virtual void yield() {}

  [[nodiscard]] bool is_current() const { return current == this; }
  // At once on its own thread, and otherwise posted. So the task must be safe inside any caller,
  // and may overtake those that were posted.
  template <class Task>
  void dispatch(Task task) {
    is_current() ? task() : post(std::move(task));
  }

  // Whatever runs the tasks holds one of these meanwhile.
  class Running {
   public:
    explicit Running(const Executor& executor) : before_(std::exchange(current, &executor)) {}
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { current = before_; }

   private:
    const Executor* before_;
  };

 private:
  static inline thread_local const Executor* current = nullptr;
};

}  // namespace inarow::host
