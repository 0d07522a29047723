#pragma once

#include "server/games/game.hpp"

namespace inarow::games {

// Both throw BadInput.
[[nodiscard]] Blueprint plan_gomoku(const Field& options);
[[nodiscard]] std::unique_ptr<Game> build_gomoku(const Blueprint& blueprint);

}  // namespace inarow::games
