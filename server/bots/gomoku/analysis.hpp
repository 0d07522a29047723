#pragma once

#include "common/gomoku/position.hpp"

namespace inarow::bots {

enum class MarkKind { missed_win, losing_move };
inline constexpr auto mark_names = names<MarkKind>("missed_win", "losing_move");

struct Mark {
  std::size_t ply = 0;  // The index in Position::moves() of the move that is marked.
  MarkKind kind = MarkKind::missed_win;
  // The start of the missed win; or a move after which no forced loss was found, if there is one.
  std::optional<Point> better;
  // The forced win, to the five: from before a move that missed it, or from after one that lost.
  std::vector<Point> line;
  // By the solver, against every defence. Otherwise only the search, which prunes, found the win.
  bool proved = false;
};

// In the order of the game. Its work is bounded, and the same moves always get the same marks.
[[nodiscard]] std::vector<Mark> analyse(const gomoku::Position& finished);

}  // namespace inarow::bots
