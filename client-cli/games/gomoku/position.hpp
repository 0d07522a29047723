#pragma once

#include <set>

#include "client-cli/terminal/pane/match_view.hpp"
#include "common/core/point.hpp"

namespace inarow::terminal {

struct OpeningStep {
  std::string kind;
  std::optional<std::set<Point>> allowed;
  std::vector<int> counts;
  int left = 0;
  std::optional<int> declared;
};

// A gomoku state's options and position, as the server gave them.
struct GomokuPosition {
  std::string rule;
  std::string opening;
  std::string clock;  // In words.
  bool by_days = false;
  std::size_t setup = 0;

  std::vector<std::string> rows;  // Top first, and square.
  std::vector<std::string> moves;
  PerSeat<std::string> colors;
  std::optional<Seat> turn;
  std::set<std::string, std::less<>> actions;
  std::set<Point> line;
  std::set<Point> forbidden;
  std::set<Point> candidates;
  std::optional<OpeningStep> step;

  [[nodiscard]] int size() const { return static_cast<int>(rows.size()); }
  // '.', 'x' or 'o'.
  [[nodiscard]] char at(Point point) const { return rows[size() - 1 - point.row][point.column]; }
  [[nodiscard]] bool black_is_next() const { return moves.size() % 2 == 0; }
};

// Throws BadInput.
[[nodiscard]] GomokuPosition read_gomoku(const Field& state);

}  // namespace inarow::terminal
