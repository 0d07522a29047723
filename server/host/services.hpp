#pragma once

#include <atomic>

#include "server/games/catalog.hpp"
#include "server/host/limits.hpp"
#include "server/host/store_queue.hpp"
#include "server/host/time_source.hpp"

namespace inarow::host {

class MatchRouter;

struct Gauges {
  std::atomic<long> matches{0};  // In memory.
  std::atomic<long> subscriptions{0};
  std::atomic<long> ticking{0};    // Matches with a clock running.
  std::atomic<long> unresumed{0};  // Matches whose clocks are yet to be excused a downtime.
};

// What every thread of the host shares.
struct Services {
  const Limits& limits;
  const games::Catalog& catalog;
  const TimeSource& time;  // The game's.
  StoreQueue& store;
  MatchRouter& router;
  Gauges& gauges;
};

}  // namespace inarow::host
