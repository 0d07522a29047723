#pragma once

#include <cstdint>
#include <map>

#include "client-cli/terminal/canvas/canvas.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "common/core/point.hpp"

namespace inarow::terminal {

using Tiles = std::map<Point, std::string>;  // As the protocol writes them. No entry is a hole.

struct Goal {
  std::string type;
  int color = 0;
  std::int64_t target = 0;
  std::int64_t left = 0;
};

struct TileBoard {
  Tiles tiles;  // Empty where the viewer may not see them.
  std::map<Point, int> jelly;
  std::vector<Goal> goals;
  std::int64_t score = 0;
  std::optional<int> moves_left;
  bool done = false;
  int stars = 0;
};

struct Level {
  std::string id;
  std::string name;  // In the user's language.
  std::vector<std::string> goals;
  std::vector<std::int64_t> star_scores;  // For the second and the third.
  std::optional<std::int64_t> best_score;
  int best_stars = 0;
  bool unfinished = false;
};

// A match-3 state's position, as the server gave it.
struct Match3Position {
  Size size;
  std::optional<Level> level;
  std::string day;  // Of a daily.
  std::vector<std::string> commitments;
  std::optional<Millis> time_limit;
  PerSeat<TileBoard> boards;
};

// These throw BadInput.
[[nodiscard]] Tiles read_tiles(const Field& text);
void read_jelly(const Field& layers, std::map<Point, int>& jelly);
[[nodiscard]] Level read_level(const Field& field);
[[nodiscard]] Match3Position read_match3(const Field& state);

}  // namespace inarow::terminal
