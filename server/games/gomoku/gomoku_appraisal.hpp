#pragma once

#include "common/core/seat.hpp"
#include "common/gomoku/position.hpp"
#include "server/games/appraisal.hpp"

namespace inarow::games {

// The stones and passes that follow the opening. Each `index` counts the start of play, and then
// the actions of the position's log.
[[nodiscard]] PerSeat<Appraisal> appraise_gomoku(const gomoku::Position& finished,
                                                 const bots::Yield& yield = bots::never_yield);

extern const Norms gomoku_norms;

}  // namespace inarow::games
