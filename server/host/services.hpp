#pragma once

#include "server/games/catalog.hpp"
#include "server/host/limits.hpp"
#include "server/host/meter.hpp"
#include "server/host/store_queue.hpp"
#include "server/host/time_source.hpp"

namespace inarow::host {

class MatchRouter;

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
