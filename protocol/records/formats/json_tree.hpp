#pragma once

#include "protocol/codec/field.hpp"
#include "protocol/records/game_record.hpp"

// The member `tree` of an imported record.
namespace inarow::records {

[[nodiscard]] Json tree_json(const GameTree& tree);

// `board` gives the size. Throws BadInput, naming the field.
[[nodiscard]] GameTree tree_from_json(const Field& nodes, const GameRecord& board);

// A string, cleaned.
[[nodiscard]] std::string text_of(const Field& field);

}  // namespace inarow::records
