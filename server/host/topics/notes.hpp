#pragma once

#include "server/host/topics/router.hpp"
#include "server/store/features/notes.hpp"

namespace inarow::host {

// Delivers the notes that topics have left for each other: a transactional outbox. A note stays in
// the store until its recipient has taken it. Any thread may call it, and `done` is called on any.
class Notes {
 public:
  Notes(const Runtime& runtime, Router& router, Executor& home)
      : runtime_(runtime), router_(router), home_(home) {}

  // Delivers the oldest, unless it is still delivering others.
  void sweep(std::function<void()> done);

 private:
  const Runtime& runtime_;
  Router& router_;
  Executor& home_;
  std::atomic<bool> sweeping_{false};
};

}  // namespace inarow::host
