#pragma once

#include "server/games/catalog/catalog.hpp"
#include "server/host/gate.hpp"
#include "server/host/storage_budget.hpp"
#include "server/host/store_queue.hpp"
#include "server/lobby/password.hpp"

namespace inarow::host {

class BotPool;
class Cluster;
class Directory;
class Downtimes;
class Lobby;
class MatchRouter;

// What every thread of the host shares.
struct Services {
  const Limits& limits;
  const games::Catalog& catalog;
  const TimeSource& time;  // The game's.
  const TimeSource& real_time;
  const std::string& admin_token;
  lobby::PasswordCost password_cost;

  Gauges& gauges;
  Meter& meter;
  Gate& gate;
  StorageBudget& budget;
  Downtimes& downtimes;
  StoreQueue& store;
  Lane& hashing;
  Lane& analysing;
  BotPool& bots;
  Directory& directory;
  Lobby& lobby;
  MatchRouter& router;
  Cluster* cluster = nullptr;  // Null on a lone server.
};

}  // namespace inarow::host
