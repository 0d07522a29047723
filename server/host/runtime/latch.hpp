#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace inarow::host {

// Calls `done` when it has been called `count` times itself, from any threads.
[[nodiscard]] inline std::function<void()> latch(std::size_t count, std::function<void()> done) {
  auto left = std::make_shared<std::atomic<std::size_t>>(count);
  return [left, done = std::move(done)] {
    if (--*left == 0) done();
  };
}

}  // namespace inarow::host
