#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "common/core/time.hpp"

namespace inarow::host {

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
  // For a cost that is known only afterwards: it may overdraw the bucket, which debt() then shows.
  void charge(Millis cost, Instant now) { full_at_ = std::max(full_at_, now) + cost; }
  [[nodiscard]] Millis debt(Rate rate, Instant now) const {
    return full_at_ - now - rate.burst * rate.interval;
  }
  [[nodiscard]] bool is_full(Instant now) const { return full_at_ <= now; }

 private:
  Instant full_at_;
};

// A Throttle for each address, or player, or whatever else a key names. Threads may share it.
class Throttles {
 public:
  [[nodiscard]] std::optional<Millis> use(const std::string& key, Rate rate, Instant now);
  void refund(const std::string& key, Rate rate);
  void charge(const std::string& key, Millis cost, Instant now);
  // How long until the bucket is overdrawn no more, if it is.
  [[nodiscard]] std::optional<Millis> debt(const std::string& key, Rate rate, Instant now);

 private:
  [[nodiscard]] Throttle& find_or_add(const std::string& key, Instant now);

  std::mutex mutex_;
  std::unordered_map<std::string, Throttle> throttles_;
};

}  // namespace inarow::host
