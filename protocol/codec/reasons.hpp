#pragma once

#include <string_view>

namespace inarow {

// Whether a match that ended for this reason has no result: with no winner it is still no draw.
[[nodiscard]] constexpr bool is_undecided(std::string_view reason) {
  return reason == "aborted" || reason == "expired" || reason == "too_long" ||
         reason == "stopped" || reason == "no_show";
}

}  // namespace inarow
