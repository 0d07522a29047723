#pragma once

#include <set>

#include "client-cli/games/match3/position.hpp"

namespace inarow::terminal {

// One picture of an animation.
struct Frame {
  TileBoard board;
  Millis duration{};
  std::string caption;
  std::set<Point> lit;                   // Being swapped, or about to go.
  std::map<Point, std::string> blasted;  // By the effect that reaches the cell.
};

// Plays a patch's events on the board that came before them. The last frame is the board at rest.
// Throws BadInput.
[[nodiscard]] std::vector<Frame> frames_of_events(const TileBoard& before, int height,
                                                  const Field& events);

[[nodiscard]] std::vector<Frame> frames_of_refused_swap(const TileBoard& board, Point from,
                                                        Point to);

// Shows frames one after another.
class Animation {
 public:
  static constexpr Millis longest{5'000};  // More than that is sped up to fit.

  void add(std::vector<Frame> frames, Moment now);
  void stop() { frames_.clear(); }

  // Null once it is over.
  [[nodiscard]] const Frame* frame(Moment now) const;

 private:
  std::vector<Frame> frames_;
  Moment start_;
};

}  // namespace inarow::terminal
