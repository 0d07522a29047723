#pragma once

#include "protocol/records/game_record.hpp"
#include "server/match/replay.hpp"

namespace inarow::terminal {

// Of another program's record: one for each move and each choice of colour. Never empty.
[[nodiscard]] std::vector<match::Scene> imported_scenes(const records::GameRecord& game);

struct ImportedLine {
  std::vector<match::Scene> scenes;
  std::vector<std::size_t> nodes;  // Of each scene. A choice of colour has the node before it.
  bool playable = true;            // It neither edits the board nor plays on a stone.
};

// The line through `node` of `tree`. `game` gives the board, the players and the result.
[[nodiscard]] ImportedLine imported_line(const records::GameRecord& game,
                                         const records::GameTree& tree, std::size_t node);

}  // namespace inarow::terminal
