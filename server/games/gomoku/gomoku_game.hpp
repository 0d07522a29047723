#pragma once

#include "server/games/game.hpp"

namespace inarow::games {

// Both throw BadInput.
[[nodiscard]] OrRefusal<Blueprint> plan_gomoku(const Field& options, const Supplies& supplies);
[[nodiscard]] std::unique_ptr<Game> build_gomoku(const Blueprint& blueprint);

}  // namespace inarow::games
