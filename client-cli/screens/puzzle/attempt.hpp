#pragma once

#include <string>
#include <vector>

#include "client-cli/games/gomoku/position.hpp"

namespace inarow::terminal {

// A puzzle and how far the player has come in it, from a reply to `puzzle` or `answer`.
struct Attempt {
  std::string id;
  std::string rule;
  int size = 0;
  int difficulty = 0;
  std::vector<std::string> setup;
  std::vector<std::string> line;  // What has been played, and then any solution.
  std::size_t played = 0;
  std::set<Point> forbidden;  // After what has been played.
  bool over = false;
  bool solved = false;
  bool rated = false;
  Rating rating;
  std::optional<int> change;

  [[nodiscard]] bool is_black() const { return setup.size() % 2 == 0; }
  // After so many moves of the line.
  [[nodiscard]] GomokuPosition position_at(std::size_t ply) const;
};

// Throws BadInput.
[[nodiscard]] Attempt read_attempt(const Field& reply);

}  // namespace inarow::terminal
