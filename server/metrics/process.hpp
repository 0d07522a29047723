#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>

namespace inarow::metrics {

struct ProcessUse {
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
  std::size_t descriptors = 0;
  std::size_t most_descriptors = 0;
};

// What this process uses. What /proc does not tell is 0.
class Process {
 public:
  [[nodiscard]] ProcessUse use();

 private:
  std::mutex mutex_;
  std::size_t descriptors_ = 0;
  std::chrono::steady_clock::time_point count_again_;
};

}  // namespace inarow::metrics
