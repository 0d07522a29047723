#include "common/gomoku/fingerprints.hpp"

#include <algorithm>
#include <cstdlib>

namespace inarow::gomoku {
namespace {

// With one empty point between them at most.
bool are_neighbours(const Piece& one, const Piece& other) {
  const Point step = one.at - other.at;
  return std::abs(step.column) <= 2 && std::abs(step.row) <= 2;
}

}  // namespace

std::vector<Fingerprint> fingerprints(std::span<const Move> moves, std::size_t least) {
  std::vector<Piece> stones;
  stones.reserve(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (const Move move = moves[i]) stones.push_back({*move, static_cast<int>(i % 2)});
  }
  if (stones.size() < least) return {};
  std::vector found{fingerprint_of(stones)};
  for (auto begin = stones.begin(), end = begin; begin != stones.end(); begin = end) {
    ++end;
    for (auto member = begin; member != end; ++member) {
      end = std::partition(end, stones.end(),
                           [&](const Piece& stone) { return are_neighbours(*member, stone); });
    }
    const std::span group(begin, end);
    if (group.size() >= least && group.size() < stones.size())
      found.push_back(fingerprint_of(group));
  }
  return found;
}

}  // namespace inarow::gomoku
