#include "common/match3/lines.hpp"

namespace inarow::match3 {
namespace {

constexpr int shortest_line = 3;

// Adds a line, joining it with every group that it crosses.
void add_line(std::vector<Group>& groups, Point first, Point step, int length) {
  Cells line;
  for (int i = 0; i < length; ++i) line.insert(first + i * step);
  Group joined{line, {}, length, step == rightward};
  for (auto group = groups.begin(); group != groups.end();) {
    const Cells shared = group->cells & line;
    if (shared.empty()) {
      ++group;
      continue;
    }
    joined.cells |= group->cells;
    joined.crossings |= group->crossings;
    joined.crossings |= shared;
    joined.longest = std::max(joined.longest, group->longest);
    group = groups.erase(group);
  }
  groups.push_back(joined);
}

void scan(const Board& board, Point edge, Point step, int count, std::vector<Group>& groups) {
  for (int start = 0; start + shortest_line <= count;) {
    const Color own = board[edge + start * step].color;
    int end = start + 1;
    while (end < count && board[edge + end * step].color == own) ++end;
    if (end - start >= shortest_line && own != Color::none) {
      add_line(groups, edge + start * step, step, end - start);
    }
    start = end;
  }
}

// Calls `found` with each move until it returns true, and says whether it did.
template <class Found>
bool any_move(const Board& board, Found found) {
  for (const Point from : board.cells()) {
    for (const Point step : {rightward, upward}) {
      const Swap swap{from, from + step};
      if (board.contains(swap.to) && is_move(board, swap) && found(swap)) return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Group> find_groups(const Board& board) {
  std::vector<Group> groups;
  for (int row = 0; row < board.height(); ++row) {
    scan(board, {0, row}, rightward, board.width(), groups);
  }
  for (int column = 0; column < board.width(); ++column) {
    scan(board, {column, 0}, upward, board.height(), groups);
  }
  return groups;
}

bool completes_line(const Board& board, Point cell, Color color, Point ignored) {
  const auto run = [&](Point step) {
    int length = 0;
    for (Point next = cell + step;
         board.contains(next) && board[next].color == color && next != ignored;
         next = next + step) {
      ++length;
    }
    return length;
  };
  return run(rightward) + 1 + run(-1 * rightward) >= shortest_line ||
         run(upward) + 1 + run(-1 * upward) >= shortest_line;
}

bool is_special_swap(Tile a, Tile b) {
  return a.kind == Kind::color_bomb || b.kind == Kind::color_bomb ||
         (is_special(a) && is_special(b));
}

bool is_move(const Board& board, Swap swap) {
  const Tile a = board[swap.from];
  const Tile b = board[swap.to];
  if (is_blocker(a) || is_blocker(b)) return false;
  return is_special_swap(a, b) || completes_line(board, swap.to, a.color, swap.from) ||
         completes_line(board, swap.from, b.color, swap.to);
}

std::vector<Swap> find_moves(const Board& board) {
  std::vector<Swap> moves;
  any_move(board, [&](Swap swap) {
    moves.push_back(swap);
    return false;
  });
  return moves;
}

bool has_move(const Board& board) {
  return any_move(board, [](Swap /*swap*/) { return true; });
}

bool is_playable(const Board& board) { return find_groups(board).empty() && has_move(board); }

}  // namespace inarow::match3
