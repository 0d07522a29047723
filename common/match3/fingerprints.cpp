#include "common/match3/fingerprints.hpp"

namespace inarow::match3 {
namespace {

constexpr int block_side = 4;
static_assert(block_side < min_side);
// A block that is mostly blockers looks like too many others.
constexpr std::size_t least_tiles = 10;

// Of the blocks that lie so many columns and rows apart.
std::vector<Fingerprint> block_fingerprints(const Board& board, Point stride) {
  std::vector<Fingerprint> found;
  for (Point corner; corner.row + block_side <= board.height(); corner.row += stride.row) {
    for (corner.column = 0; corner.column + block_side <= board.width();
         corner.column += stride.column) {
      std::vector<Piece> tiles;
      for (int i = 0; i < block_side * block_side; ++i) {
        const Point cell = corner + Point{i % block_side, i / block_side};
        if (has_color(board[cell])) tiles.push_back({cell, number_of(board[cell].color)});
      }
      if (tiles.size() >= least_tiles) found.push_back(fingerprint_of(tiles));
    }
  }
  return found;
}

}  // namespace

std::vector<Fingerprint> corner_fingerprints(const Board& board) {
  return block_fingerprints(board, {board.width() - block_side, board.height() - block_side});
}

std::vector<Fingerprint> all_fingerprints(const Board& board) {
  return block_fingerprints(board, {1, 1});
}

}  // namespace inarow::match3
