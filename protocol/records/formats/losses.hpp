#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/records/format.hpp"
#include "protocol/records/game_record.hpp"

// How the writers say what their format has no place for.
namespace inarow::records {

// The refusal of a format that holds only moves, if the main line has more.
[[nodiscard]] std::optional<std::string> refusal_of_edits(const GameRecord& game,
                                                          std::string_view format);

// That, or the refusal of a format in which colours must alternate, if the game's do not.
[[nodiscard]] std::optional<std::string> refusal_of_passes(const GameRecord& game,
                                                           std::string_view format);

// Notes set-up stones that become moves, and what is lost with the tree.
void note_flattening(const GameRecord& game, std::string_view format, Notes& notes);

// Notes what `kept`, the game as the format holds it, lacks of `game`.
void note_losses(const GameRecord& game, const GameRecord& kept, std::string_view format,
                 Notes& notes);

}  // namespace inarow::records
