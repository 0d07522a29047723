#pragma once

#include "protocol/codec/refusal.hpp"
#include "server/host/runtime/limits.hpp"
#include "server/host/runtime/requester.hpp"
#include "server/host/runtime/time_source.hpp"
#include "server/store/store.hpp"

namespace inarow::host {

// About how many bytes it adds to the store, of those that a player can add without end.
[[nodiscard]] std::size_t stored_size(const store::Transaction& transaction);

// How much each player, and each address, may make the server store. Any thread may call it.
class StorageBudget {
 public:
  StorageBudget(const Limits& limits, const TimeSource& real_time)
      : limits_(limits), time_(real_time) {}

  // Refuses one who has overdrawn either.
  [[nodiscard]] std::optional<Refusal> check(const Requester& by);
  void charge(const Requester& by, std::size_t bytes);

 private:
  const Limits& limits_;
  const TimeSource& time_;
  Throttles players_;
  Throttles addresses_;
};

}  // namespace inarow::host
