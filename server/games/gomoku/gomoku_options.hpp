#pragma once

#include "common/gomoku/position.hpp"
#include "server/games/game.hpp"

namespace inarow::games {

struct GomokuOptions {
  gomoku::Settings settings;
  std::optional<TimeControl> clock;
};

// Checks all but whether the set-up moves keep to the rule. Throws BadInput.
[[nodiscard]] GomokuOptions read_gomoku_options(const Field& options);
[[nodiscard]] Json write_gomoku_options(const GomokuOptions& options);

[[nodiscard]] std::vector<gomoku::Move> read_moves(const Field& moves);
[[nodiscard]] Json write_moves(std::span<const gomoku::Move> moves);

}  // namespace inarow::games
