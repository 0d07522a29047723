#include "common/match3/wave.hpp"

#include <utility>

namespace inarow::match3 {
namespace {

constexpr Score points_per_blasted_tile = 60;

struct ClearedCounts {
  std::array<int, max_colors + 1> by_color{};
  int blockers = 0;
};

Cells with_blockers_beside(const Cells& lines, const Board& board) {
  Cells cells = lines;
  for (const Point cell : lines) {
    for (const Point side : four_sides) {
      const Point next = cell + side;
      if (board.contains(next) && is_blocker(board[next])) cells.insert(next);
    }
  }
  return cells;
}

Score progress(const Goal& goal, const Cleared& wave, const ClearedCounts& counts) {
  switch (goal.type) {
    case GoalType::collect: return counts.by_color[number_of(goal.color)];
    case GoalType::jelly: return std::ssize(wave.jelly);
    case GoalType::blockers: return counts.blockers;
    case GoalType::score: break;
  }
  return wave.points;
}

// Says whether any goal came nearer.
bool advance_goals(const Setup& setup, Position& position, const Cleared& wave,
                   const ClearedCounts& counts) {
  bool advanced = false;
  for (std::size_t i = 0; i < setup.goals.size(); ++i) {
    int& left = position.goals_left[i];
    const Score gain = std::min<Score>(left, progress(setup.goals[i], wave, counts));
    left -= static_cast<int>(gain);
    advanced = advanced || gain > 0;
  }
  return advanced;
}

}  // namespace

std::vector<Blast> clear_wave(const Setup& setup, Turn& turn, Cleared wave, const Cells& covered) {
  Position& position = turn.position;
  Board& board = position.board;
  const bool blasted = !wave.fired.empty();
  std::vector<Blast> hit;
  Cells cracked;
  ClearedCounts counts;
  for (const Point cell : blasted ? covered : with_blockers_beside(covered, board)) {
    Tile& tile = board[cell];
    if (is_empty(tile)) continue;
    if (is_blocker(tile) && --tile.hits > 0) {
      cracked.insert(cell);
      continue;
    }
    if (is_blocker(tile)) {
      ++counts.blockers;
    } else {
      ++counts.by_color[number_of(tile.color)];
      if (blasted) wave.points += points_per_blasted_tile;
      if (is_special(tile)) hit.push_back(blast_of(tile, cell));
      if (position.jelly[cell] > 0) wave.jelly.push_back({cell, --position.jelly[cell]});
    }
    tile = {};
    wave.cells.insert(cell);
  }
  position.score += wave.points;
  if (advance_goals(setup, position, wave, counts)) wave.goals_left = position.goals_left;
  turn.events.emplace_back(std::move(wave));
  for (const Point cell : cracked) turn.events.emplace_back(Placed{cell, board[cell]});
  return hit;
}

}  // namespace inarow::match3
