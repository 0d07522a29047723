#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

namespace inarow::log {

// Lets each text through once a minute, so that a full disk is not also a flooded log.
class Repeats {
 public:
  using Clock = std::chrono::steady_clock;

  // Nothing if it is too soon. Otherwise, how often it was held back since it last went through.
  [[nodiscard]] std::optional<std::size_t> admit(const std::string& text, Clock::time_point now) {
    const std::lock_guard lock(mutex_);
    if (seen_.size() >= most_texts) seen_.clear();
    Seen& seen = seen_[text];
    if (now < seen.quiet_until) {
      ++seen.held_back;
      return std::nullopt;
    }
    seen.quiet_until = now + std::chrono::minutes{1};
    return std::exchange(seen.held_back, 0);
  }

 private:
  static constexpr std::size_t most_texts = 1024;

  struct Seen {
    Clock::time_point quiet_until = Clock::time_point::min();
    std::size_t held_back = 0;
  };

  std::mutex mutex_;
  std::unordered_map<std::string, Seen> seen_;
};

}  // namespace inarow::log
