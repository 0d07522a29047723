#include "common/gomoku/arrangement.hpp"

#include <algorithm>

#include "common/gomoku/foul.hpp"

namespace inarow::gomoku {

Position arrange(Rule rule, int size, std::span<const Stone> stones, Color to_move) {
  Settings settings{rule, size};
  Board board(size);
  const auto put = [&](Color color, Move move) {
    if ((settings.setup.size() % 2 == 0) != (color == Color::black)) settings.setup.emplace_back();
    if (!move) return;
    settings.setup.push_back(move);
    board.put(*move, color);
  };
  for (std::vector<Stone> left(stones.begin(), stones.end()); !left.empty();) {
    const Color due = settings.setup.size() % 2 == 0 ? Color::black : Color::white;
    auto next = left.end();
    for (const Color color : {due, opposite(due)}) {
      if (next != left.end()) break;
      next = std::ranges::find_if(left, [&](const Stone& stone) {
        return stone.color == color && !find_foul(board, stone.at, color, rule);
      });
    }
    if (next == left.end()) next = left.begin();
    put(next->color, next->at);
    left.erase(next);
  }
  put(to_move, std::nullopt);
  return Position(std::move(settings));
}

std::vector<Point> five_in(const Position& position) {
  for (const Move move : position.moves()) {
    if (!move) continue;
    const Color color = position.board().holds(*move, Color::black) ? Color::black : Color::white;
    auto line = winning_line(position.board(), *move, color, position.settings().rule);
    if (!line.empty()) return line;
  }
  return {};
}

}  // namespace inarow::gomoku
