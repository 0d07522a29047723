#include "server/lobby/throttle.hpp"

#include <algorithm>

namespace inarow::lobby {
namespace {

constexpr std::size_t max_addresses = 65'536;

}  // namespace

std::optional<Millis> Throttle::use(Rate rate, Instant now) {
  const Instant full_at = std::max(full_at_, now) + rate.interval;
  const Millis wait = full_at - now - rate.burst * rate.interval;
  if (wait > Millis{0}) return wait;
  full_at_ = full_at;
  return std::nullopt;
}

std::optional<Millis> AddressThrottles::use(const std::string& address, Rate rate, Instant now) {
  const std::lock_guard lock(mutex_);
  if (throttles_.size() >= max_addresses) {
    std::erase_if(throttles_, [&](const auto& entry) { return entry.second.is_full(now); });
    // So many busy addresses are beyond a limit per address. Forget them rather than turn
    // newcomers away, or sweep again at every call.
    if (throttles_.size() >= max_addresses / 2) throttles_.clear();
  }
  return throttles_[address].use(rate, now);
}

}  // namespace inarow::lobby
