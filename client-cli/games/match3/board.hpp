#pragma once

#include "client-cli/games/match3/animation.hpp"
#include "client-cli/terminal/pane/cursor.hpp"

namespace inarow::terminal {

struct TileMarks {
  std::optional<Point> cursor;
  std::optional<Point> picked;
  std::set<Point> hinted;
};

inline constexpr Size tight_pitch{4, 1};

// With its coordinates.
[[nodiscard]] Size tile_board_size(Size tiles, Size pitch);

// The widest spacing that fits.
[[nodiscard]] Size tile_pitch(Size tiles, Size room);

Grid draw_tile_board(Canvas& canvas, Spot corner, Size tiles, Size pitch, const Frame& frame,
                     const TileMarks& marks);

// Three columns. No two tiles have the same text.
[[nodiscard]] Line tile_face(std::string_view tile, Look look);

// A line for each kind of special, blocker and jelly that is on the board now.
void draw_tile_legend(Column& panel, const TileBoard& board);

// "★★☆".
[[nodiscard]] std::string stars_text(int stars, Look look);

}  // namespace inarow::terminal
