#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "common/match3/play.hpp"
#include "common/match3/step.hpp"

// Boards as pictures. A dot is a background tile: colours 5 to 7, laid so that they make no line
// and no move. An underscore is a cell that has been cleared.
namespace inarow::match3 {

inline Point at(std::string_view cell) { return parse_point(cell).value(); }

// The picture with its indentation and padding taken out.
inline std::string picture(const std::string& text) {
  std::istringstream lines(text);
  std::string tidy;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string row;
    for (std::string word; words >> word;) row += (row.empty() ? "" : " ") + word;
    if (!row.empty()) tidy += row + "\n";
  }
  return tidy;
}

inline std::string picture(const Board& board) {
  std::string text;
  for (const char c : to_string(board)) {
    text += c == '/' ? '\n' : c == '.' ? '_' : c >= '5' && c <= '7' ? '.' : c;
  }
  return text + "\n";
}

inline Board drawn(const std::string& text) {
  std::string filled = picture(text);
  int row = 0;
  int column = 0;
  for (char& c : filled) {
    if (c == '.') c = static_cast<char>('5' + (row + column) % 3);
    if (c == ' ') ++column;
    if (c == '\n') column = 0, ++row;
  }
  return parse_board(filled).value();
}

// A game of ten moves that opens with the board in the picture.
struct Table {
  Setup setup;
  Key key = seeded_key("table");

  explicit Table(const std::string& text) {
    const Board board = drawn(text);
    setup = {board, Jelly(board.width(), board.height()), max_colors, true, 10};
  }

  // Not opening(), which would reshuffle a picture that has no move.
  [[nodiscard]] Position position() const {
    Position start{setup.layout, setup.jelly, 0, setup.moves};
    for (const Goal& goal : setup.goals) start.goals_left.push_back(goal.target);
    return start;
  }

  // The first step's clearing, before anything falls.
  [[nodiscard]] Turn clear(std::string_view from, std::string_view to) const {
    Turn turn{position()};
    clear_swap(setup, turn, {at(from), at(to)});
    return turn;
  }

  [[nodiscard]] Result<Turn, Illegal> swap(std::string_view from, std::string_view to) const {
    return play(setup, key, position(), {at(from), at(to)});
  }
};

inline std::string picture(const Turn& turn) { return picture(turn.position.board); }

template <class Wanted>
std::vector<Wanted> all(const Turn& turn) {
  std::vector<Wanted> found;
  for (const Event& event : turn.events) {
    if (const auto* wanted = std::get_if<Wanted>(&event)) found.push_back(*wanted);
  }
  return found;
}

// "a1 b1 a2".
inline std::string listed(const Cells& cells) {
  std::string text;
  for (const Point cell : cells) text += (text.empty() ? "" : " ") + to_string(cell);
  return text;
}

}  // namespace inarow::match3
