#pragma once

#include <set>
#include <span>

#include "common/gomoku/board.hpp"

namespace inarow::gomoku {

// Where `points` land under every rotation and reflection that maps the stones onto themselves,
// colour for colour. It need not keep the board's centre, so images may lie off the board.
// The board holds at least one stone.
[[nodiscard]] std::set<Point> equivalents(const Board& board, std::span<const Point> points);

}  // namespace inarow::gomoku
