#pragma once

#include "protocol/codec/tournament_requests.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// What may be asked of a tournament. These travel between nodes, so add fields only at the end.
namespace job {

struct Enter {
  wire::Enter request;
  PlayerStatus status;
};

struct Direct {
  wire::Direct request;
  PlayerStatus status;
};

}  // namespace job

using TournamentCommand = std::variant<job::Enter, wire::Leave, job::Direct, wire::Standings>;

[[nodiscard]] inline job::Command tournament_command(TournamentCommand&& command) {
  const bool subscribes = std::holds_alternative<job::Enter>(command);
  return {std::move(command), subscribes};
}

}  // namespace inarow::host
