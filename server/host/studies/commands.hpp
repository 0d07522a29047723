#pragma once

#include "protocol/codec/study_requests.hpp"
#include "server/host/players/player_status.hpp"
#include "server/host/topics/job.hpp"

namespace inarow::host {

// What may be asked of a study. These travel between nodes, so add fields only at the end.
namespace job {

struct Edit {
  wire::Edit request;
  Player player;
  bool silenced = false;
};

}  // namespace job

// An Evaluate is answered with the positions to work on: the engine runs on the asker's node.
using StudyCommand = std::variant<job::Edit, wire::Browse, wire::Evaluate>;

[[nodiscard]] inline job::Command study_command(StudyCommand&& command) {
  return {std::move(command)};
}

}  // namespace inarow::host
