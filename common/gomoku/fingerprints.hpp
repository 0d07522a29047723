#pragma once

#include "common/core/fingerprint.hpp"
#include "common/gomoku/position.hpp"

namespace inarow::gomoku {

// Of all the stones, and of each group of them, so that strays in a corner disguise nothing.
// None is given for fewer than `least` stones.
[[nodiscard]] std::vector<Fingerprint> fingerprints(std::span<const Move> moves, std::size_t least);

}  // namespace inarow::gomoku
