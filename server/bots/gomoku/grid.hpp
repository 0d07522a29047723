#pragma once

#include <span>

#include "common/gomoku/position.hpp"
#include "server/bots/gomoku/cells.hpp"
#include "server/bots/gomoku/point_value.hpp"

namespace inarow::bots {

// For the side to move. At +200 it is expected to score 73%.
using Score = int;

// A board to search on. It keeps every empty point's shapes up to date as stones come and go.
class Grid {
 public:
  Grid(const gomoku::Settings& settings, std::span<const gomoku::Move> moves);

  // `no_cell` passes.
  void play(Cell cell);
  void undo();

  [[nodiscard]] const gomoku::Board& board() const { return board_; }
  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] Color mover() const { return steps_.size() % 2 == 0 ? Color::black : Color::white; }
  [[nodiscard]] Color opponent() const { return opposite(mover()); }
  // The last move is 1 ago. `no_cell` for a pass, or before the first move.
  [[nodiscard]] Cell played(std::size_t ago) const {
    return ago <= steps_.size() ? steps_[steps_.size() - ago].cell : no_cell;
  }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  // Of an empty point
  [[nodiscard]] Cross cross(Cell cell, Color color) const { return side(color).crosses[cell]; }
  [[nodiscard]] const PointValue& point_value(Cell cell, Color color) const {
    return side(color).point_values[cross(cell, color)];
  }
  [[nodiscard]] bool allows(Cell cell, Color color) const {
    return !point_value(cell, color).may_be_foul || !is_foul(cell, color);
  }

  // The empty points, by what a stone there would threaten
  [[nodiscard]] int count(Color color, Threat threat) const {
    return side(color).counts[static_cast<std::size_t>(threat)];
  }
  [[nodiscard]] const CellSet& cells(Color color, Threat threat) const {
    return side(color).cells[static_cast<std::size_t>(threat)];
  }
  [[nodiscard]] CellSet cells_from(Color color, Threat least) const;
  // One that is allowed, or no_cell.
  [[nodiscard]] Cell find(Color color, Threat threat) const {
    if (count(color, threat) == 0) return no_cell;
    return cells(color, threat).find([&](Cell cell) { return allows(cell, color); });
  }

  // The static evaluation.
  [[nodiscard]] Score score() const;

 private:
  struct Side {
    const PointValue* point_values = nullptr;
    std::array<Cross, cell_count> crosses{};
    std::array<CellSet, threat_count> cells;
    std::array<int, threat_count> counts{};
    Score as_mover = 0;
    Score as_opponent = 0;

    void tally(Cell cell, int sign);
    void change(Cell cell, Cross cross);
  };
  struct Change {
    std::int16_t cell;
    std::array<Cross, 2> before;
  };
  struct Step {
    Cell cell = no_cell;
    int changed = 0;
    std::array<Change, 8 * reach> changes;

    // Leaves `changes` unset: zeroing it would slow every move.
    explicit Step(Cell played) : cell(played) {}
  };
  // Where a cell lies in one direction: on which line, and how far along it.
  struct Place {
    std::size_t line = 0;
    int along = 0;
  };

  [[nodiscard]] const Side& side(Color color) const { return sides_[static_cast<int>(color)]; }
  [[nodiscard]] static Place place_of(Cell cell, int direction);
  [[nodiscard]] bool is_foul(Cell cell, Color color) const;
  void toggle_slot(Cell cell, Slot slot);
  void refresh_line(Step& step, int direction);

  Rule rule_;
  const Shapes& shapes_;
  gomoku::Board board_;
  // Slots, with `reach` edges before the first point.
  std::array<std::uint64_t, 8 * gomoku::max_size> lines_{};
  std::array<Side, 2> sides_;
  std::vector<Step> steps_;
  std::uint64_t hash_ = 0;
};

}  // namespace inarow::bots
