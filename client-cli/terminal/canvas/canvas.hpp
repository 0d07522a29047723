#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client-cli/terminal/canvas/style.hpp"

namespace inarow::terminal {

// In character cells, from the top left.
struct Spot {
  int x = 0;
  int y = 0;

  bool operator==(const Spot&) const = default;
};

struct Size {
  int width = 0;
  int height = 0;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  [[nodiscard]] constexpr int right() const { return x + width; }
  [[nodiscard]] constexpr int bottom() const { return y + height; }
  [[nodiscard]] constexpr bool contains(Spot spot) const {
    return spot.x >= x && spot.x < right() && spot.y >= y && spot.y < bottom();
  }
};

struct Cell {
  std::string text = " ";  // Empty in the right half of a wide character.
  Style style;
};

// A screenful of characters in memory. What falls outside it is cut off.
class Canvas {
 public:
  Canvas(Size size, Look look);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Look look() const { return look_; }
  [[nodiscard]] const Cell& at(Spot spot) const;

  // Takes any text, however hostile. Returns the column after it.
  int write(Spot spot, std::string_view text, Style style = {});
  void fill(Box box, Style style);

  // Where the terminal's own cursor shows, and an input method puts its window.
  std::optional<Spot> caret;

  // The characters alone, with no blanks at the ends of lines.
  [[nodiscard]] std::string text() const;

 private:
  void put(Spot spot, Cell cell);

  Size size_;
  Look look_;
  std::vector<Cell> cells_;
};

// Text in one style: a whole line, or a part of one.
struct Line {
  std::string text;
  Style style;
};

// Writes lines down a box until it is full.
class Column {
 public:
  Column(Canvas& canvas, Box box) : canvas_(canvas), box_(box), y_(box.y) {}

  [[nodiscard]] int y() const { return y_; }
  [[nodiscard]] int rows_left() const { return box_.bottom() - y_; }
  [[nodiscard]] int width() const { return box_.width; }
  [[nodiscard]] Look look() const { return canvas_.look(); }

  void line(std::string_view text, Style style = {});
  // `right` stands at the right edge, and `left` gives way to it.
  void spans(const std::vector<Line>& left, const Line& right = {});
  void paragraph(std::string_view text, Style style = {});
  void skip() { line(""); }

 private:
  Canvas& canvas_;
  Box box_;
  int y_;
};

}  // namespace inarow::terminal
