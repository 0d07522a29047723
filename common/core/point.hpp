#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace inarow {

// A point or cell of a board, counted from the bottom left: a1 is {0, 0}. Also a step between two.
struct Point {
  int column = 0;
  int row = 0;

  auto operator<=>(const Point&) const = default;
};

[[nodiscard]] constexpr Point operator+(Point a, Point b) {
  return {a.column + b.column, a.row + b.row};
}
[[nodiscard]] constexpr Point operator-(Point a, Point b) {
  return {a.column - b.column, a.row - b.row};
}
[[nodiscard]] constexpr Point operator*(int times, Point step) {
  return {times * step.column, times * step.row};
}

inline constexpr int symmetries = 8;  // Of a square.

// Turned or mirrored about the origin. Each of three bits chooses one reflection.
[[nodiscard]] constexpr Point turned(Point p, int symmetry) {
  if ((symmetry & 1) != 0) p.column = -p.column;
  if ((symmetry & 2) != 0) p.row = -p.row;
  return (symmetry & 4) != 0 ? Point{p.row, p.column} : p;
}

// Reads a letter of either case and one or two digits. The point may lie off any given board.
[[nodiscard]] std::optional<Point> parse_point(std::string_view text);

// "h8".
[[nodiscard]] std::string to_string(Point point);

}  // namespace inarow
