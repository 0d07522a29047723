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
  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
};

// A Throttle for each network address. Threads may share it.
class AddressThrottles {
 public:
  [[nodiscard]] std::optional<Millis> use(const std::string& address, Rate rate, Instant now);

 private:
  std::mutex mutex_;
  std::unordered_map<std::string, Throttle> throttles_;
};

}  // namespace inarow::lobby
