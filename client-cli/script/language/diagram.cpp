#include "client-cli/script/language/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "client-cli/games/catalog/catalog.hpp"
#include "common/core/ascii.hpp"
#include "common/core/text.hpp"

namespace inarow::script {
namespace {

constexpr int most_lines = 26;
constexpr std::size_t longest_name = 256;

bool is_cell(std::string_view cell) {
  return cell == "?" || std::ranges::any_of(terminal::all_games(), [&](const auto* game) {
           return game->script.is_cell != nullptr && game->script.is_cell(cell);
         });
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

Diagram board_in(const Field& state, int seat) {
  const auto read = terminal::game_named(state["game"].text(1, longest_name)).script.board;
  if (read == nullptr) throw BadInput("This game has no diagrams.");
  Diagram board = read(state["position"], seat);
  if (board.empty()) throw BadInput("The board has no rows.");
  const auto [right, top] = board.rbegin()->first;
  const auto inside = [&board](const auto& cell) {
    return cell.first.row <= board.rbegin()->first.row;
  };
  if (std::ssize(board) != (right + 1) * (top + 1) || !std::ranges::all_of(board, inside)) {
    throw BadInput("The board is ragged.");
  }
  return board;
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
