#pragma once

#include "common/gomoku/position.hpp"
#include "server/bots/effort.hpp"
#include "server/bots/gomoku/transposition_table.hpp"

namespace inarow::bots {

// A legal action for the seat to act, in any step of any opening. Empty if there is none: omok has
// no pass, and may forbid every point that is left.
[[nodiscard]] std::optional<gomoku::Action> choose_action(const gomoku::Position& position,
                                                          const Effort& effort);
// For a caller who keeps the table from move to move.
[[nodiscard]] std::optional<gomoku::Action> choose_action(const gomoku::Position& position,
                                                          const Effort& effort,
                                                          TranspositionTable& table);

// Whether a bot at this seat agrees to a draw: when it is losing, or a long game is level.
[[nodiscard]] bool takes_draw(const gomoku::Position& position, Seat seat, const Effort& effort);

}  // namespace inarow::bots
