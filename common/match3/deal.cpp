#include "common/match3/deal.hpp"

#include <functional>
#include <vector>

#include "common/match3/lines.hpp"

namespace inarow::match3 {
namespace {

using Draw = std::function<int(int count)>;

std::optional<Point> find_room(const Board& board) {
  for (const Point cell : board.cells()) {
    int free = 0;
    for (Point next = cell; board.contains(next) && !is_blocker(board[next]);
         next = next + rightward) {
      if (++free == 4) return cell;
    }
  }
  return std::nullopt;
}

Board without_color(Board board, const Cells& cells) {
  for (const Point cell : cells) board[cell].color = Color::none;
  return board;
}

// Colours each of `cells` that has no colour, so that it completes no line. Empty at a dead end.
std::optional<Board> paint(Board board, const Cells& cells, int colors, const Draw& draw) {
  for (const Point cell : cells) {
    if (has_color(board[cell])) continue;
    std::array<Color, max_colors> allowed{};
    int count = 0;
    for (int number = 1; number <= colors; ++number) {
      if (!completes_line(board, cell, color(number), cell)) allowed[count++] = color(number);
    }
    if (count == 0) return std::nullopt;
    board[cell].color = allowed[draw(count)];
  }
  return board;
}

// Cannot fail: a cell is denied the colour to its left, the colour below it and the planted one,
// and there are at least four. A colour bomb in the room is a move in itself.
Board paint_around_a_move(const Board& board, int colors, const Draw& draw) {
  const Cells cells =
      board.where([](Tile tile) { return !is_blocker(tile) && tile.kind != Kind::color_bomb; });
  Board planted = without_color(board, cells);
  const Point room = find_room(board).value();
  for (const int offset : {0, 1, 3}) {
    const Point cell = room + offset * rightward;
    if (cells.contains(cell)) planted[cell].color = color(1);
  }
  return paint(planted, cells, colors, draw).value();
}

Board recolor(const Board& board, int colors, const Draw& draw) {
  const Cells cells = board.where(is_plain);
  const Board blank = without_color(board, cells);
  for (int tries = 0; tries < max_tries; ++tries) {
    const auto painted = paint(blank, cells, colors, draw);
    if (painted && is_playable(*painted)) return *painted;
  }
  return paint_around_a_move(board, colors, draw);
}

}  // namespace

bool has_room(const Board& board) { return find_room(board).has_value(); }

Board deal(const Board& layout, int colors, RandomStreams& streams) {
  Board board = layout;
  for (const Point cell : layout.where(is_empty)) board[cell].kind = Kind::plain;
  return recolor(board, colors, [&](int count) { return streams.deal(count); });
}

Board reshuffle(const Board& board, int colors, RandomStreams& streams) {
  std::vector<Point> cells;
  for (const Point cell : board.where(is_plain)) cells.push_back(cell);
  Board mixed = board;
  for (int tries = 0; tries < max_tries; ++tries) {
    for (int last = static_cast<int>(cells.size()) - 1; last > 0; --last) {
      std::swap(mixed[cells[last]], mixed[cells[streams.shuffle(last + 1)]]);
    }
    if (is_playable(mixed)) return mixed;
  }
  return recolor(board, colors, [&](int count) { return streams.shuffle(count); });
}

}  // namespace inarow::match3
