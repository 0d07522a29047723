#include "server/host/runtime/rate_limiter.hpp"

namespace inarow::host {
namespace {

struct RateRule {
  Rate Limits::*rate;
  const char* message;
  bool always_on = false;  // Holds under --rate-limits off too.
};

// In the order of Counted.
constexpr std::array rate_rules{
    RateRule{&Limits::guests, "Too many new guests have come from this address."},
    RateRule{&Limits::creations, "Too many matches and seeks have been made from this address."},
    RateRule{&Limits::lasting_seeks, "Too many days-per-move seeks have come from this address."},
    RateRule{&Limits::records, "Too many records have been asked for from this address."},
    RateRule{&Limits::queries, "Too many such requests have come from this address."},
    RateRule{&Limits::passwords, "You have sent too many passwords."},
    RateRule{&Limits::admin_guesses, "Too many wrong admin tokens have come from this address.",
             true},
    RateRule{&Limits::analyses, "Too many analyses have been asked for from this address."},
    RateRule{&Limits::passcodes, "Too many wrong passcodes have been tried.", true},
    RateRule{&Limits::reports, "You have sent too many reports."},
    RateRule{&Limits::chat, "You are chatting too fast."},
};

std::optional<Refusal> too_fast(std::optional<Millis> wait, const char* message) {
  if (!wait) return std::nullopt;
  return Refusal{Code::rate_limited, message, "", wait};
}

}  // namespace

std::optional<Refusal> RateLimiter::use(Counted what, const std::string& by) {
  const auto index = static_cast<std::size_t>(what);
  const RateRule& rule = rate_rules.at(index);
  if (!limits_.rates && !rule.always_on) return std::nullopt;
  return too_fast(throttles_.at(index).use(by, limits_.*rule.rate, time_.now()), rule.message);
}

std::optional<Refusal> RateLimiter::use(Throttle& throttle, Rate rate, const char* message) const {
  if (!limits_.rates) return std::nullopt;
  return too_fast(throttle.use(rate, time_.now()), message);
}

void RateLimiter::charge(Counted what, const std::string& by, std::size_t uses) {
  if (!limits_.rates) return;
  const auto index = static_cast<std::size_t>(what);
  const Rate endless{INT32_MAX, (limits_.*rate_rules.at(index).rate).interval};
  for (; uses > 0; --uses) static_cast<void>(throttles_.at(index).use(by, endless, time_.now()));
}

void RateLimiter::refund(Counted what, const std::string& by) {
  const auto index = static_cast<std::size_t>(what);
  throttles_.at(index).refund(by, limits_.*rate_rules.at(index).rate);
}

Refusal too_many(std::string message) {
  return {Code::rate_limited, std::move(message), "", std::chrono::seconds{30}};
}

}  // namespace inarow::host
