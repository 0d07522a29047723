#pragma once

#include <optional>
#include <string>

#include "client-cli/terminal/ui/key.hpp"
#include "common/core/point.hpp"

namespace inarow::terminal {

// Where a board's points stand on the canvas.
struct Grid {
  Size points;
  Size pitch;
  Spot origin;  // The middle of the top left point.

  [[nodiscard]] bool contains(Point point) const;
  [[nodiscard]] Spot spot_of(Point point) const;
  [[nodiscard]] std::optional<Point> point_at(Spot spot) const;
};

// Row numbers and column letters, along the left and the bottom of `box`.
void draw_coordinates(Canvas& canvas, Box box, const Grid& grid, std::optional<Point> cursor);

// One step for an arrow key.
[[nodiscard]] std::optional<Point> direction_of(const Key& key);

// Names a point by arrow keys or by typing. The cursor follows what is typed.
class Cursor {
 public:
  explicit Cursor(Size board) : board_(board), at_{board.width / 2, board.height / 2} {}

  [[nodiscard]] Point at() const { return at_; }
  [[nodiscard]] const std::string& typed() const { return typed_; }
  [[nodiscard]] std::string prompt() const { return typed_.empty() ? to_string(at_) : typed_; }
  [[nodiscard]] bool types(char character) const;

  // Any key but one that confirms.
  void press(const Key& key);
  void move_to(Point point);
  // Follows any key or click. Returns whether it picks a point, for take().
  [[nodiscard]] bool picks(const Key& key, const Grid& grid);

  // The point that is meant, which may be off the board. Empty if what was typed is no point.
  [[nodiscard]] std::optional<Point> take();

 private:
  Size board_;
  Point at_;
  std::string typed_;
};

}  // namespace inarow::terminal
