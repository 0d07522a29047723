#pragma once

#include "server/host/runtime/barriers.hpp"
#include "server/host/runtime/rate_limiter.hpp"
#include "server/host/runtime/storage_budget.hpp"
#include "server/host/runtime/store_queue.hpp"

namespace inarow::host {

// What every library of the host may use, from any thread.
struct Runtime {
  const Limits& limits;
  const TimeSource& time;  // The game's.
  const TimeSource& real_time;
  Gauges& gauges;
  Meter& meter;
  RateLimiter& rates;
  StorageBudget& budget;
  StoreQueue& store;
  Barriers& barriers;
};

}  // namespace inarow::host
