#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <string>
#include <string_view>

#include "common/core/result.hpp"
#include "common/match3/cells.hpp"
#include "common/match3/tile.hpp"

namespace inarow::match3 {

// One value for each cell of a board.
template <class Value>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height) : width_(width), height_(height) {
    assert(width >= min_side && width <= max_side && height >= min_side && height <= max_side);
  }

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(Point cell) const {
    return cell.column >= 0 && cell.column < width_ && cell.row >= 0 && cell.row < height_;
  }

  Value& operator[](Point cell) { return values_[cell.row * max_side + cell.column]; }
  const Value& operator[](Point cell) const { return values_[cell.row * max_side + cell.column]; }

  [[nodiscard]] Cells cells() const { return around({}, max_side, max_side); }

  // The cells at most so many columns and rows away from `centre`.
  [[nodiscard]] Cells around(Point centre, int columns, int rows) const {
    Cells found;
    const int left = std::max(centre.column - columns, 0);
    const int right = std::min(centre.column + columns, width_ - 1);
    const int top = std::min(centre.row + rows, height_ - 1);
    for (int row = std::max(centre.row - rows, 0); row <= top; ++row) {
      found.insert_run(row, left, right);
    }
    return found;
  }

  template <class Test>
  [[nodiscard]] Cells where(Test test) const {
    Cells found;
    for (const Point cell : cells()) {
      if (test((*this)[cell])) found.insert(cell);
    }
    return found;
  }

  bool operator==(const Grid&) const = default;

 private:
  int width_ = 0;
  int height_ = 0;
  std::array<Value, max_side * max_side> values_{};
};

using Board = Grid<Tile>;

// The layers under each cell.
using Jelly = Grid<std::uint8_t>;
inline constexpr int max_jelly_layers = 2;

// Rows from the top, split by '/'; tiles split by a space.
[[nodiscard]] std::string to_string(const Board& board);

// Also takes a line break between rows, and any amount of white space. The error completes a
// sentence about the text: "has 4 tiles in row 2 but 5 in row 1".
[[nodiscard]] Result<Board, std::string> parse_board(std::string_view text);

}  // namespace inarow::match3
