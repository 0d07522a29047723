#include "common/core/fingerprint.hpp"

#include <algorithm>
#include <array>
#include <climits>

namespace inarow {
namespace {

// SplitMix64. Not std::hash: fingerprints are stored, and must be the same on every node.
constexpr std::uint64_t mixed(std::uint64_t x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// `low` and `high` are two corners of the box that holds the pieces.
std::uint64_t hash_under(int symmetry, std::span<const Piece> pieces, Point low, Point high) {
  low = turned(low, symmetry);
  high = turned(high, symmetry);
  const Point corner{std::min(low.column, high.column), std::min(low.row, high.row)};
  std::array<std::uint64_t, 8> by_color{};
  for (const Piece& piece : pieces) {
    const Point p = turned(piece.at, symmetry) - corner;
    by_color.at(piece.color) += mixed(p.column * 256 + p.row);
  }
  std::uint64_t hash = 0;
  for (const std::uint64_t sum : by_color) hash += mixed(sum);
  return hash;
}

}  // namespace

Fingerprint fingerprint_of(std::span<const Piece> pieces) {
  Point low{INT_MAX, INT_MAX};
  Point high{-INT_MAX, -INT_MAX};
  for (const Piece& piece : pieces) {
    low = {std::min(low.column, piece.at.column), std::min(low.row, piece.at.row)};
    high = {std::max(high.column, piece.at.column), std::max(high.row, piece.at.row)};
  }
  std::uint64_t least = UINT64_MAX;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    least = std::min(least, hash_under(symmetry, pieces, low, high));
  }
  return static_cast<Fingerprint>(least >> 1);
}

}  // namespace inarow
