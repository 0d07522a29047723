#include "client-cli/games/gomoku/descriptor.hpp"

namespace inarow::terminal {
namespace {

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

void set_up_stones(Json& options, const Diagram& diagram) {
  const Json mover = options.value("to_move", Json("black"));
  if (mover != "black" && mover != "white") throw BadInput("to_move is black or white.");
  options.erase("to_move");
  options["setup"] = as_setup(diagram, mover == "white");
}

Diagram stones_in(const Field& position, int /*seat*/) {
  constexpr std::size_t most_lines = 26;
  const auto rows = position["rows"].items(most_lines);
  Diagram board;
  for (int row = static_cast<int>(rows.size()) - 1; const Field& text : rows) {
    for (int column = 0; const char stone : text.text(1, most_lines))
      board[{column++, row}] = stone;
    --row;
  }
  return board;
}

}  // namespace

ScriptSupport gomoku_script_support() {
  return {
      .verbs = {{"place", {"at"}},
                {"pass"},
                {"choose", {"color"}},
                {"defer"},
                {"declare", {"count"}},
                {"propose", {"at"}},
                {"keep", {"at"}}},
      .is_cell = [](std::string_view text) { return text == "." || text == "x" || text == "o"; },
      .set_up = set_up_stones,
      .board = stones_in};
}

}  // namespace inarow::terminal
