#pragma once

#include <cstdint>
#include <span>

#include "common/core/point.hpp"

namespace inarow {

// A hash by which a position is recognised. It is no secret, and collisions can be made.
enum class Fingerprint : std::int64_t {};

struct Piece {
  Point at;
  int color = 0;  // From 0 to 7.
};

// The same in any order, and however the pieces are turned, mirrored or shifted as a whole, and
// their colours exchanged.
[[nodiscard]] Fingerprint fingerprint_of(std::span<const Piece> pieces);

}  // namespace inarow
