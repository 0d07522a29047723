#include "common/match3/play.hpp"

#include <cstdlib>
#include <utility>

#include "common/match3/deal.hpp"
#include "common/match3/step.hpp"

namespace inarow::match3 {
namespace {

std::optional<Illegal> find_fault(const Setup& setup, const Position& position, Swap swap) {
  const Board& board = position.board;
  if (is_done(setup, position)) return Illegal::done;
  if (!board.contains(swap.from) || !board.contains(swap.to)) return Illegal::off_board;
  const Point step = swap.to - swap.from;
  if (std::abs(step.column) + std::abs(step.row) != 1) return Illegal::not_adjacent;
  if (is_blocker(board[swap.from]) || is_blocker(board[swap.to])) return Illegal::blocker;
  if (!is_move(board, swap)) return Illegal::no_match;
  return std::nullopt;
}

// Returns the cells that got another tile.
Cells fall_and_refill(const Setup& setup, Turn& turn, RandomStreams& streams) {
  Board& board = turn.position.board;
  Fell fell;
  Spawned spawned;
  fell.drops.reserve(2 * max_side);
  spawned.tiles.reserve(max_side);
  Cells moved;
  for (int column = 0; column < board.width(); ++column) {
    int above = 0;
    for (Point hole{column, 0}; hole.row < board.height(); ++hole.row) {
      if (!is_empty(board[hole])) continue;
      above = std::max(above, hole.row);
      const auto falls = [](Tile tile) { return !is_empty(tile) && !is_blocker(tile); };
      while (above < board.height() && !falls(board[{column, above}])) ++above;
      if (above < board.height()) {
        board[hole] = std::exchange(board[{column, above}], Tile{});
        fell.drops.push_back({{column, above}, hole});
      } else {
        board[hole] = plain(color(1 + streams.refill(column, setup.colors)));
        spawned.tiles.push_back({hole, board[hole]});
      }
      moved.insert(hole);
    }
  }
  if (!fell.drops.empty()) turn.events.emplace_back(std::move(fell));
  if (!spawned.tiles.empty()) turn.events.emplace_back(std::move(spawned));
  return moved;
}

// Goes on from the clearing of step 1.
void cascade(const Setup& setup, Turn& turn, RandomStreams& streams, std::vector<Blast> due,
             int last_step) {
  for (int step = 2;; ++step) {
    const Cells moved = fall_and_refill(setup, turn, streams);
    if (step > last_step) return;
    const auto groups = find_groups(turn.position.board);
    if (groups.empty() && due.empty()) return;
    due = clear_step(setup, turn, step, groups, moved, std::move(due));
  }
}

void spend_spare_move(const Setup& setup, Turn& turn, RandomStreams& streams) {
  const Board& board = turn.position.board;
  turn.events.emplace_back(SpareMoveSpent{--*turn.position.moves_left});
  const Cells candidates = board.where(is_plain);
  if (candidates.empty()) return;
  auto chosen = candidates.begin();
  for (int skip = streams.bonus(candidates.size()); skip > 0; --skip) ++chosen;
  const Tile clearer{streams.bonus(2) == 0 ? Kind::row_clearer : Kind::column_clearer,
                     board[*chosen].color};
  // The board keeps the plain tile, or the clearer's own blast would set it off a second time.
  turn.events.emplace_back(Placed{*chosen, clearer});
  auto due = clear_step(setup, turn, 1, {}, {}, {blast_of(clearer, *chosen)});
  cascade(setup, turn, streams, std::move(due), max_bonus_steps);
}

}  // namespace

Result<Turn, Illegal> play(const Setup& setup, const Key& key, const Position& position,
                           Swap swap) {
  if (const auto fault = find_fault(setup, position, swap)) return fail(*fault);

  Turn turn{position};
  Position& next = turn.position;
  RandomStreams streams(key, position.cursors);
  if (next.moves_left) --*next.moves_left;
  turn.events.reserve(12);
  turn.events.emplace_back(Swapped{swap, next.moves_left});
  cascade(setup, turn, streams, clear_swap(setup, turn, swap), max_steps);

  if (setup.on_goals == OnGoals::spend_spare_moves && goals_met(next)) {
    while (next.moves_left > 0) spend_spare_move(setup, turn, streams);
  }
  if (!is_playable(next.board)) {
    next.board = reshuffle(next.board, setup.colors, streams);
    turn.events.emplace_back(Shuffled{to_string(next.board)});
  }
  next.cursors = streams.cursors();
  return turn;
}

}  // namespace inarow::match3
