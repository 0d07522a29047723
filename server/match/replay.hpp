#pragma once

#include <vector>

#include "common/core/time.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::match {

// A match just after one entry of its log, with nothing hidden.
struct Scene {
  Json state;                // As on the wire.
  Json events;               // As in a patch: they lead here from the scene before. Else null.
  Json action;               // The entry's.
  std::optional<Seat> seat;  // Who acted, if a player did.
  Instant at;
};

// One scene for each entry of a record's log, as recorded: nothing is judged. Throws BadInput.
[[nodiscard]] std::vector<Scene> replay(const Json& record);

}  // namespace inarow::match
