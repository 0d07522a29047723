#pragma once

#include <optional>
#include <span>

#include "common/gomoku/action.hpp"

namespace inarow::gomoku {

enum class Opening : std::uint8_t { free, pro, long_pro, swap, swap2, soosyrv8, taraguchi10 };
inline constexpr auto opening_names =
    names<Opening>("free", "pro", "long_pro", "swap", "swap2", "soosyrv8", "taraguchi10");

struct Range {
  int least = 0;
  int most = 0;

  [[nodiscard]] constexpr bool contains(int n) const { return n >= least && n <= most; }
};

// One step of an opening. The next stage follows it, unless it `ends` the opening.
struct Stage {
  Color actor;  // The seat that owns this colour at that moment, whatever stone it places.
  Verb verb;
  std::optional<Range> distance;  // From the centre, in king's moves.
  Range count;                    // What may be declared.
  bool ends = false;
  std::optional<Verb> alternative;  // Another thing that the actor may do,
  std::size_t branch = 0;           // and the stage that follows it.
};

[[nodiscard]] std::span<const Stage> stages_of(Opening opening);

// Whether it measures from the centre, which a board of even size lacks.
[[nodiscard]] bool needs_centre(Opening opening);

// Whether one player lays it out and the other picks a colour, so that neither seat is ahead.
[[nodiscard]] bool is_balanced(Opening opening);

}  // namespace inarow::gomoku
