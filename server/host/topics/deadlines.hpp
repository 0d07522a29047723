#pragma once

#include "server/host/topics/router.hpp"

namespace inarow::host {

// The timers of the topics that are out of memory. Each has left its deadline in the store, and
// costs nothing until then. Any thread may call it. It works, and calls each `done`, on `home`.
class Deadlines {
 public:
  Deadlines(const TopicServices& services, Router& router, Executor& home)
      : services_(services), router_(router), home_(home) {}

  // Loads topics that have left no deadline, as they were in memory when the last server stopped.
  void load(std::vector<std::string> topics);
  // Wakes those that are due, once any loading is over.
  void sweep(std::function<void()> done);
  // As of the last sweep.
  [[nodiscard]] bool has_any() const { return has_any_; }

 private:
  void read_due();
  void wake(std::vector<std::string> topics, std::vector<std::function<void()>> then);

  const TopicServices& services_;
  Router& router_;
  Executor& home_;
  bool busy_ = false;
  std::vector<std::function<void()>> waiting_;
  std::atomic<bool> has_any_{false};
};

}  // namespace inarow::host
