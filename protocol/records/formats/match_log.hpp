#pragma once

#include "protocol/codec/field.hpp"
#include "protocol/records/game_record.hpp"

namespace inarow::records {

// Adds what only a server's log tells to a game whose moves are known: their times, the colour
// choices and the candidates, all as they stood after any takebacks. Throws BadInput if the log
// is malformed or leads to other moves.
void read_match_log(const Field& log, GameRecord& game);

}  // namespace inarow::records
