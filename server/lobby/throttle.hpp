#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/core/time.hpp"

namespace inarow::lobby {

// `burst` at once, then one every `interval`.
struct Rate {
  int burst = 1;
  Millis interval{};
};

// A token bucket, kept as the time at which it will be full again.
class Throttle {
 public:
  // Counts one use, or says how long to wait for it.
  [[nodiscard]] std::optional<Millis> use(Rate rate, Instant now);
  // Takes back a use that was counted.
  void refund(Rate rate) { full_at_ -= rate.interval; }
  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
};

// A Throttle for each address, or player, or whatever else a key names. Threads may share it.
class Throttles {
 public:
  [[nodiscard]] std::optional<Millis> use(const std::string& key, Rate rate, Instant now);
  void refund(const std::string& key, Rate rate);

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, Throttle> throttles_;
};

}  // namespace inarow::lobby
