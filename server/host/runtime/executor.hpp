#pragma once

#include <chrono>
#include <functional>

namespace inarow::host {

// Runs tasks one at a time, in the order posted, and never inside post(). Any thread may post.
// The host starts no thread of its own, so a test can run all of it on one.
class Executor {
 public:
  virtual ~Executor() = default;
  virtual void post(std::function<void()> task) = 0;
  // From one of its own tasks: holds up the next for about that long. It may do nothing.
  virtual void rest(std::chrono::microseconds /*time*/) {}
};

}  // namespace inarow::host
