#pragma once

#include <string>
#include <string_view>

#include "protocol/records/game_record.hpp"

// RIF's `swap` attribute: a letter for each chance to swap, R if it was taken and - if not.
// Deferring in Swap2 counts as not swapping.
namespace inarow::records {

// Needs the game's opening, moves and candidates. Text that does not fit them is kept in the tag
// "swap" and not guessed at.
void read_swaps(std::string_view text, GameRecord& game);

[[nodiscard]] std::string swaps_text(const GameRecord& game);

}  // namespace inarow::records
