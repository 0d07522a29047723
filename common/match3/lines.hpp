#pragma once

#include <vector>

#include "common/match3/board.hpp"

namespace inarow::match3 {

// Lines of three or more, of one colour, that are joined by shared cells.
struct Group {
  Cells cells;
  Cells crossings;      // The cells that lie in two lines.
  int longest = 0;      // The length of its longest line.
  bool across = false;  // For a group of one line: whether that lies in a row.
};

[[nodiscard]] std::vector<Group> find_groups(const Board& board);

// Whether a tile of this colour on `cell` would stand in a line. The tile on `ignored` counts as
// having no colour.
[[nodiscard]] bool completes_line(const Board& board, Point cell, Color color, Point ignored);

struct Swap {
  Point from;
  Point to;

  bool operator==(const Swap&) const = default;
};

// Two specials, or a colour bomb and any tile.
[[nodiscard]] bool is_special_swap(Tile a, Tile b);

// Whether two side-by-side cells of a board at rest may be swapped.
[[nodiscard]] bool is_move(const Board& board, Swap swap);

// Each pair once, rightward or upward, lowest first.
[[nodiscard]] std::vector<Swap> find_moves(const Board& board);
[[nodiscard]] bool has_move(const Board& board);

// No line stands, and there is a move to make.
[[nodiscard]] bool is_playable(const Board& board);

}  // namespace inarow::match3
