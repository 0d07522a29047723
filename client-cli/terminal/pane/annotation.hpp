#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/core/point.hpp"

namespace inarow::terminal {

// What analysis adds to one scene of a replay.
struct Annotation {
  std::map<std::size_t, std::string> signs;  // Such as "??", by the index of the move.
  std::optional<Point> better;
  std::vector<Point> line;     // A forced win.
  bool replaces_last = false;  // The line begins in place of the last move, not after it.
};

}  // namespace inarow::terminal
