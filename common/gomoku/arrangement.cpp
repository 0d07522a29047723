#include "common/gomoku/arrangement.hpp"

#include <algorithm>

#include "common/gomoku/foul.hpp"

namespace inarow::gomoku {
namespace {

Color color_due(const std::vector<Move>& moves) {
  return moves.size() % 2 == 0 ? Color::black : Color::white;
}

// Takes the first stone of the colour that is due which `allowed` passes, or else of the other.
std::optional<std::vector<Move>> in_turn(std::vector<Stone> left, Color to_move, auto allowed) {
  std::vector<Move> moves;
  while (!left.empty()) {
    const auto first_of = [&](Color color) {
      return std::ranges::find_if(
          left, [&](const Stone& stone) { return stone.color == color && allowed(stone); });
    };
    auto next = first_of(color_due(moves));
    if (next == left.end()) next = first_of(opposite(color_due(moves)));
    if (next == left.end()) return std::nullopt;
    if (next->color != color_due(moves)) moves.emplace_back();
    moves.emplace_back(next->at);
    left.erase(next);
  }
  if (color_due(moves) != to_move) moves.emplace_back();
  return moves;
}

std::vector<Stone> stones_of(const Position& position) {
  std::vector<Stone> stones;
  for (const Move move : position.moves()) {
    if (move)
      stones.push_back(
          {*move, position.board().holds(*move, Color::black) ? Color::black : Color::white});
  }
  return stones;
}

}  // namespace

Position arrange(Rule rule, int size, std::span<const Stone> stones, Color to_move) {
  const auto moves =
      in_turn({stones.begin(), stones.end()}, to_move, [](const Stone&) { return true; });
  return Position({rule, size, Opening::free, moves.value()});
}

std::optional<std::vector<Move>> legal_order(const Position& position) {
  const Rule rule = position.settings().rule;
  Board board(position.board().size());
  int fouls_left = 50;
  // It puts down the stone that it allows, as that is the one taken.
  return in_turn(stones_of(position), position.next_stone(), [&](const Stone& stone) {
    if (fouls_left == 0) return false;
    const bool is_legal = winning_line(board, stone.at, stone.color, rule).empty() &&
                          !find_foul(board, stone.at, stone.color, rule) && board.empty_count() > 1;
    is_legal ? board.put(stone.at, stone.color) : void(--fouls_left);
    return is_legal;
  });
}

std::vector<Point> five_in(const Position& position) {
  for (const auto& [at, color] : stones_of(position)) {
    auto line = winning_line(position.board(), at, color, position.settings().rule);
    if (!line.empty()) return line;
  }
  return {};
}

}  // namespace inarow::gomoku
