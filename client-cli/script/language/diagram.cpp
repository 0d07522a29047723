#include "client-cli/script/language/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "common/core/ascii.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

constexpr int most_lines = 26;
constexpr std::size_t longest_board_text = 4096;

bool is_cell(std::string_view cell) {
  const auto among = [&](std::size_t at, std::string_view signs) {
    return signs.find(cell[at]) != std::string_view::npos;
  };
  if (cell.size() == 1) return among(0, ".xo?1234567*#");
  return cell.size() == 2 &&
         (cell[0] == '#' ? among(1, "23") : among(0, "1234567") && among(1, "-|+"));
}

bool begins_diagram(Cursor line) {
  if (!line.skip_empty_lines() || line.label(':')) return false;
  const std::string_view first = line.word();
  return first.size() == 1 && std::isalpha(static_cast<unsigned char>(first.front())) != 0;
}

std::vector<int> read_columns(Cursor& cursor) {
  std::vector<int> columns;
  while (!cursor.at_line_end()) {
    const auto point = parse_point(std::string(cursor.word()) + "1");
    if (!point || point->row != 0 || (!columns.empty() && point->column != columns.back() + 1)) {
      cursor.reject("A diagram begins with its column letters in order, as in: g h i j");
    }
    columns.push_back(point->column);
  }
  return columns;
}

void read_row(Cursor& cursor, const std::vector<int>& columns, Diagram& diagram) {
  const auto start = parse_point("a" + std::string(cursor.word()));
  if (!start || start->row < 0 || start->row >= most_lines ||
      (!diagram.empty() && start->row != diagram.begin()->first.row - 1)) {
    cursor.reject("A diagram's rows begin with their numbers, which count down one by one.");
  }
  for (const int column : columns) {
    const std::string cell = lower_case(cursor.cell());
    if (cell.empty()) cursor.reject(fmt::format("This row needs {} cells.", columns.size()));
    if (!is_cell(cell)) {
      cursor.reject(
          fmt::format("'{}' is no cell. Write . x o, a tile such as 3 3- * #, or ? for any, with "
                      "spaces between.",
                      excerpt(cell)));
    }
    diagram[{column, start->row}] = cell;
  }
  if (!cursor.at_line_end()) {
    cursor.reject(fmt::format("This row has more than {} cells.", columns.size()));
  }
}

// Top row first.
std::vector<std::vector<std::string>> rows_of(const Diagram& diagram) {
  const int top = diagram.rbegin()->first.row;
  std::vector<std::vector<std::string>> rows(top - diagram.begin()->first.row + 1);
  for (const auto& [point, cell] : diagram) rows.at(top - point.row).push_back(cell);
  return rows;
}

Diagram from_rows(const std::vector<std::vector<std::string>>& rows) {
  Diagram board;
  int row = static_cast<int>(rows.size());
  for (const auto& cells : rows) {
    --row;
    if (cells.empty() || cells.size() != rows[0].size()) throw BadInput("The board is ragged.");
    for (int column = 0; const std::string& cell : cells) board[{column++, row}] = cell;
  }
  if (board.empty()) throw BadInput("The board has no rows.");
  return board;
}

}  // namespace

std::optional<Diagram> read_diagram(Cursor& cursor) {
  if (!begins_diagram(cursor)) return std::nullopt;
  cursor.skip_empty_lines();
  const std::vector<int> columns = read_columns(cursor);
  Diagram diagram;
  for (Cursor next = cursor; next.skip_empty_lines() && next.peek() >= '0' && next.peek() <= '9';) {
    read_row(next, columns, diagram);
    cursor = next;
  }
  if (diagram.empty()) cursor.reject("Rows must follow these letters, as in: 8 . x o .");
  return diagram;
}

std::string draw(const Diagram& diagram) {
  const Point low = diagram.begin()->first;
  const Point high = diagram.rbegin()->first;
  const bool wide =
      std::ranges::any_of(diagram, [](const auto& entry) { return entry.second.size() > 1; });
  const auto line = [wide](const auto& label, const std::vector<std::string>& cells) {
    std::string text = fmt::format("{:>2}", label);
    for (const std::string& cell : cells) text += fmt::format(" {:{}}", cell, wide ? 2 : 1);
    return printable(text.substr(0, text.find_last_not_of(' ') + 1));
  };
  std::vector<std::string> letters;
  for (int column = low.column; column <= high.column; ++column) {
    letters.emplace_back(1, static_cast<char>('a' + column));
  }
  std::string picture = line("", letters);
  for (int number = high.row + 1; const auto& row : rows_of(diagram)) {
    picture += '\n' + line(number--, row);
  }
  return picture;
}

Json as_setup(const Diagram& diagram, bool white_to_move) {
  std::vector<Point> black;
  std::vector<Point> white;
  for (const auto& [point, cell] : diagram) {
    if (cell == ".") continue;
    if (cell != "x" && cell != "o") throw BadInput("A gomoku position has only . x and o.");
    (cell == "x" ? black : white).push_back(point);
  }
  Json moves = Json::array();
  for (std::size_t i = 0; i < std::max(black.size(), white.size()); ++i) {
    for (const auto* own : {&black, &white}) {
      moves.push_back(i < own->size() ? Json((*own)[i]) : Json("pass"));
    }
  }
  if (white_to_move && black.size() > white.size()) moves.erase(moves.size() - 1);
  if (white_to_move && black.size() <= white.size()) moves.push_back("pass");
  return moves;
}

std::string as_tiles(const Diagram& diagram) {
  if (diagram.begin()->first != Point{}) {
    throw BadInput("A match-3 position is a whole board, with a1 at the bottom left.");
  }
  std::vector<std::string> rows;
  for (const auto& row : rows_of(diagram)) rows.push_back(fmt::format("{}", fmt::join(row, " ")));
  return fmt::format("{}", fmt::join(rows, "/"));
}

Diagram board_in(const Field& state, int seat) {
  std::vector<std::vector<std::string>> rows;
  if (const auto stones = state["position"].find("rows")) {
    for (const Field& row : stones->items(most_lines)) {
      rows.emplace_back();
      for (const char stone : row.text(1, most_lines)) rows.back().emplace_back(1, stone);
    }
    return from_rows(rows);
  }
  const auto boards = state["position"]["boards"].items(2);
  if (seat >= std::ssize(boards)) throw BadInput(fmt::format("There is no seat {}.", seat));
  const auto tiles = boards[seat].find("tiles");
  if (!tiles) throw BadInput(fmt::format("The board of seat {} is hidden, or not dealt.", seat));
  std::istringstream text(tiles->text(1, longest_board_text));
  for (std::string row; std::getline(text, row, '/');) {
    std::istringstream cells(row);
    rows.emplace_back(std::istream_iterator<std::string>(cells),
                      std::istream_iterator<std::string>());
  }
  return from_rows(rows);
}

std::optional<std::string> difference(const Diagram& expected, const Diagram& board) {
  for (const auto& [point, cell] : expected) {
    const auto found = board.find(point);
    if (found == board.end()) return fmt::format("{} is off the board.", to_string(point));
    if (cell == "?" || cell == found->second) continue;
    return fmt::format("{} holds '{}', not '{}'.", to_string(point), excerpt(found->second), cell);
  }
  for (const auto& [point, cell] : board) {
    if (expected.contains(point) || (cell != "x" && cell != "o")) continue;
    return fmt::format("{}, outside the diagram, holds '{}'.", to_string(point), cell);
  }
  return std::nullopt;
}

}  // namespace inarow::script
