#pragma once

#include "common/core/fingerprint.hpp"
#include "common/gomoku/position.hpp"

namespace inarow::gomoku {

// Of all the stones, and of their largest group, so that strays in a corner disguise nothing.
// Neither is given for fewer than `least` stones.
[[nodiscard]] std::vector<Fingerprint> fingerprints(std::span<const Move> moves, std::size_t least);

}  // namespace inarow::gomoku
