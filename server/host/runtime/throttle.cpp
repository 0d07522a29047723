#include "server/host/runtime/throttle.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

constexpr std::size_t max_keys = 65'536;

}  // namespace

std::optional<Millis> Throttle::use(Rate rate, Instant now) {
  const Instant full_at = std::max(full_at_, now) + rate.interval;
  const Millis wait = full_at - now - rate.burst * rate.interval;
  if (wait > Millis{0}) return wait;
  full_at_ = full_at;
  return std::nullopt;
}

std::optional<Millis> Throttles::use(const std::string& key, Rate rate, Instant now) {
  const std::lock_guard lock(mutex_);
  return find_or_add(key, now).use(rate, now);
}

void Throttles::charge(const std::string& key, Millis cost, Instant now) {
  const std::lock_guard lock(mutex_);
  find_or_add(key, now).charge(cost, now);
}

std::optional<Millis> Throttles::debt(const std::string& key, Rate rate, Instant now) {
  const std::lock_guard lock(mutex_);
  const auto found = throttles_.find(key);
  const Millis debt = found == throttles_.end() ? Millis{0} : found->second.debt(rate, now);
  return debt > Millis{0} ? std::optional(debt) : std::nullopt;
}

Throttle& Throttles::find_or_add(const std::string& key, Instant now) {
  if (throttles_.size() >= max_keys) {
    std::erase_if(throttles_, [&](const auto& entry) { return entry.second.is_full(now); });
    // So many busy keys are beyond a limit for each. Forget them rather than turn
    // newcomers away, or sweep again at every call.
    if (throttles_.size() >= max_keys / 2) throttles_.clear();
  }
  return throttles_[key];
}

void Throttles::refund(const std::string& key, Rate rate) {
  const std::lock_guard lock(mutex_);
  if (const auto found = throttles_.find(key); found != throttles_.end())
    found->second.refund(rate);
}

}  // namespace inarow::host
