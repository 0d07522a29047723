#pragma once

#include "protocol/codec/json.hpp"
#include "protocol/records/game_record.hpp"

namespace inarow::records {

// The game in a server's record of a gomoku match, or in one that imported_record() made.
// Throws BadInput, naming the field.
[[nodiscard]] GameRecord game_from_json(const Json& record);

// As protocol/schemas/imported-record.json has it.
[[nodiscard]] Json imported_record(const GameRecord& game);

}  // namespace inarow::records
