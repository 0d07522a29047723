#pragma once

#include <string>

#include "protocol/records/formats/sgf_tree.hpp"
#include "protocol/records/game_record.hpp"

// The SGF properties that tell of a whole game: players, rule, result and tags.
namespace inarow::records {

// False for a property of another kind.
bool read_sgf_info(const SgfProperty& property, GameRecord& game);

// Without the tag "comment", which is the root node's.
[[nodiscard]] std::string sgf_info(const GameRecord& game);

}  // namespace inarow::records
