#pragma once

#include "server/host/services.hpp"

namespace inarow::host {

// Deletes the matches that ended longer ago than they are to be kept.
class Retention {
 public:
  Retention(const Services& services, Executor& home, std::optional<Millis> keep)
      : services_(services), home_(home), keep_(keep) {}

  // Deletes one batch, which is small so that the moves committed beside it are not held up.
  // Any thread may call it, and `done` is called on any.
  void sweep(std::function<void()> done) const;

 private:
  const Services& services_;
  Executor& home_;
  std::optional<Millis> keep_;
};

}  // namespace inarow::host
