#pragma once

#include "server/host/lobby/lobby.hpp"

namespace inarow::host {

struct ClusterServices : Runtime {
  Router& router;
  Directory& directory;
  Lobby& lobby;
};

}  // namespace inarow::host
