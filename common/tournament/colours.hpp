#pragma once

#include <algorithm>

namespace inarow::tournament {

// The colours that one player has had in played games. A colour is +1 for the first move, and -1
// for the second.
struct Colours {
  int difference = 0;  // Their sum.
  int run = 0;         // The sum of the latest ones that are alike.

  void add(int colour) {
    difference += colour;
    run = run * colour > 0 ? run + colour : colour;
  }

  [[nodiscard]] bool forbids(int colour) const {
    return difference * colour >= 2 || run * colour >= 2;
  }

  // Positive if the first move is due, and negative if the second is. Of two claims to one colour,
  // the larger is the better: evening the difference comes before alternating.
  [[nodiscard]] int claim() const { return -(3 * difference + std::clamp(run, -1, 1)); }
};

}  // namespace inarow::tournament
