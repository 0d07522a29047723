#include "common/match3/step.hpp"

#include <utility>

#include "common/match3/wave.hpp"

namespace inarow::match3 {
namespace {

Score points_of(const Group& group) {
  if (group.longest >= 5 || !group.crossings.empty()) return 200;
  return group.longest == 4 ? 120 : 60;
}

std::optional<Tile> special_of(const Group& group, const Board& board) {
  const Color own = board[group.cells.front()].color;
  if (group.longest >= 5) return Tile{Kind::color_bomb};
  if (!group.crossings.empty()) return Tile{Kind::area_bomb, own};
  if (group.longest == 4) return Tile{group.across ? Kind::column_clearer : Kind::row_clearer, own};
  return std::nullopt;
}

// After a swap, a crossing can only be the swapped cell, so one rule serves swaps and cascades.
Point cell_for_special(const Group& group, const Cells& moved) {
  if (!group.crossings.empty()) return group.crossings.front();
  const Cells arrivals = group.cells & moved;
  return (arrivals.empty() ? group.cells : arrivals).front();
}

// Fires wave after wave, from number `wave`, until no special is hit.
std::vector<Blast> fire_all(const Setup& setup, Turn& turn, int step, int wave,
                            std::vector<Blast> blasts, Cells spent = {}) {
  std::vector<Blast> again;
  for (; !blasts.empty(); ++wave) {
    Cells covered = std::exchange(spent, {});
    for (const Blast& blast : blasts) {
      covered |= covered_by(blast, turn.position.board);
      if (blast.repeats) again.push_back({blast.at, blast.effect});
    }
    blasts = clear_wave(setup, turn, {step, wave, std::move(blasts)}, covered);
  }
  return again;
}

// Turns the tiles of the model's colour into specials like it, in reading order.
void spread(Tile model, const Cells& spent, Turn& turn) {
  Board& board = turn.position.board;
  for (int row = board.height() - 1; row >= 0; --row) {
    for (int column = 0; column < board.width(); ++column) {
      const Point cell{column, row};
      if (board[cell].color != model.color || spent.contains(cell)) continue;
      board[cell] = model;
      turn.events.emplace_back(Placed{cell, model});
      if (!is_clearer(model)) continue;
      model.kind = model.kind == Kind::row_clearer ? Kind::column_clearer : Kind::row_clearer;
    }
  }
}

std::vector<Blast> clear_special_swap(const Setup& setup, Turn& turn, Swap swap) {
  Board& board = turn.position.board;
  const Tile a = board[swap.from];
  const Tile b = board[swap.to];
  const Blast blast = blast_of(a, b, swap.to);
  const Cells spent{swap.from, swap.to};
  for (const Point cell : spent) board[cell].kind = Kind::plain;
  const Tile partner = a.kind == Kind::color_bomb ? b : a;
  if (blast.effect == Effect::color && is_special(partner)) spread(partner, spent, turn);
  return fire_all(setup, turn, 1, 1, {blast}, spent);
}

}  // namespace

std::vector<Blast> clear_swap(const Setup& setup, Turn& turn, Swap swap) {
  Board& board = turn.position.board;
  std::swap(board[swap.from], board[swap.to]);
  if (is_special_swap(board[swap.from], board[swap.to])) {
    return clear_special_swap(setup, turn, swap);
  }
  return clear_step(setup, turn, 1, find_groups(board), {swap.from, swap.to}, {});
}

std::vector<Blast> clear_step(const Setup& setup, Turn& turn, int step,
                              const std::vector<Group>& groups, const Cells& moved,
                              std::vector<Blast> due) {
  if (groups.empty()) return fire_all(setup, turn, step, 1, std::move(due));

  Board& board = turn.position.board;
  Cleared lines{step, 1};
  Cells covered;
  std::vector<Placed> made;
  for (const Group& group : groups) {
    covered |= group.cells;
    lines.points += points_of(group) * step;
    const auto special = setup.specials ? special_of(group, board) : std::nullopt;
    if (special) made.push_back({cell_for_special(group, moved), *special});
  }
  const auto hit = clear_wave(setup, turn, std::move(lines), covered);
  due.insert(due.end(), hit.begin(), hit.end());
  auto again = fire_all(setup, turn, step, 2, std::move(due));

  // Only now, so that no blast of this step can reach them.
  for (const Placed& special : made) {
    board[special.at] = special.tile;
    turn.events.emplace_back(special);
  }
  return again;
}

}  // namespace inarow::match3
