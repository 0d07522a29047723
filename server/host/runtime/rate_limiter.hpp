#pragma once

#include <array>

#include "server/host/runtime/limits.hpp"
#include "server/host/runtime/time_source.hpp"

namespace inarow::host {

// What is counted by address or by player. Limits has a rate of each name.
enum class Counted {
  guests,
  creations,
  lasting_seeks,
  records,
  queries,
  passwords,
  admin_guesses,
  analyses,
  passcodes,
  reports,
  chat
};

// The rates, most of which --rate-limits off lifts. Any thread may call it.
class RateLimiter {
 public:
  RateLimiter(const Limits& limits, const TimeSource& real_time)
      : limits_(limits), time_(real_time) {}

  // Each counts one use, or returns the refusal.
  [[nodiscard]] std::optional<Refusal> use(Counted what, const std::string& by);
  [[nodiscard]] std::optional<Refusal> use(Throttle& throttle, Rate rate,
                                           const char* message) const;
  // Counts uses even past the limit, for work that is under way. Later uses wait the longer.
  void charge(Counted what, const std::string& by, std::size_t uses = 1);
  // A guess is counted before it is judged, or many could be made at once. A right one is refunded.
  void refund(Counted what, const std::string& by);

 private:
  const Limits& limits_;
  const TimeSource& time_;
  std::array<Throttles, static_cast<std::size_t>(Counted::chat) + 1> throttles_;
};

// For a limit on a count, where there is no telling when there will be room.
[[nodiscard]] Refusal too_many(std::string message);

}  // namespace inarow::host
