#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "common/gomoku/position.hpp"
#include "server/bots/grade.hpp"

namespace inarow::bots {

struct GradedStone {
  std::optional<Point> best;
  Grade grade;
};

struct GradedGame {
  std::vector<GradedStone> stones;  // For each of Position::moves(), from `first` on.
  double black_chances = 0.5;       // The score to expect from the last position, 0 to 1.
};

// Of a game that does not go on past a five. Its work is bounded, and the same moves always get the
// same grades.
[[nodiscard]] GradedGame grade_game(const gomoku::Position& finished, std::size_t first,
                                    const Yield& yield = never_yield);

}  // namespace inarow::bots
