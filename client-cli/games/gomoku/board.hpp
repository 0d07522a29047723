#pragma once

#include "client-cli/games/gomoku/position.hpp"
#include "client-cli/terminal/pane/pane.hpp"

namespace inarow::terminal {

// What is shown on a board besides its position.
struct GomokuMarks {
  std::optional<Point> cursor;
  std::optional<Point> sent;  // A stone that the server has yet to confirm.
  std::set<Point> removed;    // By the open takeback.
  Annotation notes;
};

// With its coordinates. A roomy board has twice the space between its lines.
[[nodiscard]] Size gomoku_board_size(int size, bool roomy);

Grid draw_gomoku_board(Canvas& canvas, Spot corner, bool roomy, const GomokuPosition& position,
                       const GomokuMarks& marks);

// A line for each kind of mark that is on the board now.
void draw_gomoku_legend(Column& panel, const GomokuPosition& position, const GomokuMarks& marks);

// A stone on a bit of board.
[[nodiscard]] Line stone_token(bool black, Look look);

}  // namespace inarow::terminal
