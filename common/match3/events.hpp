#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/match3/blast.hpp"
#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"

// What a swap did. Played in order on the old position, the events give the new one.
namespace inarow::match3 {

struct Swapped {
  Swap swap;
  std::optional<int> moves_left;
};

// One wave.
struct Cleared {
  struct Layers {
    Point at;
    int left = 0;
  };

  int step = 1;
  int wave = 1;
  std::vector<Blast> fired;  // Empty for a wave of lines.
  Cells cells;
  Score points = 0;
  std::vector<Layers> jelly;    // The cells that lost a layer.
  std::vector<int> goals_left;  // Empty if no goal came nearer.
};

struct Placed {
  Point at;
  Tile tile;
};

struct Fell {
  struct Drop {
    Point from;
    Point to;
  };

  std::vector<Drop> drops;
};

struct Spawned {
  std::vector<Placed> tiles;
};

struct Shuffled {
  // Not a Board, which would make every event six times the size.
  std::string tiles;
};

struct SpareMoveSpent {
  int moves_left = 0;
};

using Event = std::variant<Swapped, Cleared, Placed, Fell, Spawned, Shuffled, SpareMoveSpent>;
using Events = std::vector<Event>;

// A position, and how it came about.
struct Turn {
  Position position;
  Events events;
};

}  // namespace inarow::match3
