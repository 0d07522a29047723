#pragma once

#include <vector>

#include "common/core/fingerprint.hpp"
#include "common/match3/board.hpp"

// A board is recognised by its blocks of 4×4 tiles, so that changing a few tiles disguises nothing.
namespace inarow::match3 {

[[nodiscard]] std::vector<Fingerprint> corner_fingerprints(const Board& board);
[[nodiscard]] std::vector<Fingerprint> all_fingerprints(const Board& board);

}  // namespace inarow::match3
