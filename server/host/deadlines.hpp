#pragma once

#include "server/host/services.hpp"

namespace inarow::host {

// The timers of the matches that are out of memory. Each has left its deadline in the store, and
// costs nothing until then. Any thread may call it. It works, and calls each `done`, on `home`.
class Deadlines {
 public:
  Deadlines(const Services& services, Executor& home) : services_(services), home_(home) {}

  // Loads matches that have left no deadline, as they were in memory when the last server stopped.
  void load(std::vector<std::string> matches);
  // Wakes those that are due, once any loading is over.
  void sweep(std::function<void()> done);
  // As of the last sweep.
  [[nodiscard]] bool has_any() const { return has_any_; }

 private:
  void read_due();
  void wake(std::vector<std::string> matches, std::vector<std::function<void()>> then);

  const Services& services_;
  Executor& home_;
  bool busy_ = false;
  std::vector<std::function<void()>> waiting_;
  std::atomic<bool> has_any_{false};
};

}  // namespace inarow::host
