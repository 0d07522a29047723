#pragma once

#include "server/host/players/directory.hpp"
#include "server/host/topics/router.hpp"

namespace inarow::host {

struct Plan;

struct PlayerServices : Runtime {
  Router& router;
  Directory& directory;
  // Has every node read a plan's `changed` players again. `done` is called on any thread.
  std::function<void(const Plan& plan, std::function<void()> done)> refresh_players;
};

}  // namespace inarow::host
