#pragma once

#include "protocol/records/game_record.hpp"
#include "server/match/replay.hpp"

namespace inarow::terminal {

// A match of ours has a scene for each entry of its log. Any other game has one for each move and
// each choice of colour. Never empty. Throws BadInput.
[[nodiscard]] std::vector<match::Scene> scenes_of(const records::GameRecord& game);

}  // namespace inarow::terminal
