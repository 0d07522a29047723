#pragma once

#include "protocol/records/game_record.hpp"
#include "server/match/replay.hpp"

namespace inarow::terminal {

// Of another program's record: one for each move and each choice of colour. Never empty.
[[nodiscard]] std::vector<match::Scene> imported_scenes(const records::GameRecord& game);

}  // namespace inarow::terminal
