#include "server/metrics/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace inarow::metrics {
namespace {

std::size_t count_descriptors() {
  std::size_t count = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc/self/fd", error), end; entry != end;
       entry.increment(error)) {
    ++count;
  }
  return count > 0 ? count - 1 : 0;  // One is the listing's own.
}

}  // namespace

ProcessUse Process::use() {
  std::size_t all_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);

  const std::lock_guard lock(mutex_);
  // Counting takes time for each connection and anyone may ask, so it gets 1% of the time at most.
  if (const auto start = std::chrono::steady_clock::now(); start >= count_again_) {
    descriptors_ = count_descriptors();
    count_again_ = start + 100 * (std::chrono::steady_clock::now() - start);
  }
  return {static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
          resident_pages * static_cast<std::size_t>(::sysconf(_SC_PAGESIZE)), descriptors_,
          limit.rlim_cur};
}

}  // namespace inarow::metrics
