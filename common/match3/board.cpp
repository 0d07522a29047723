#include "common/match3/board.hpp"

#include <fmt/core.h>

#include <vector>

#include "common/core/text.hpp"

namespace inarow::match3 {
namespace {

constexpr std::string_view blanks = " \t\r";

// The pieces between separators, except those that are blank.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const auto piece = text.substr(0, text.find_first_of(separators));
    if (piece.find_first_not_of(blanks) != std::string_view::npos) pieces.push_back(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

bool fits(std::size_t side) { return side >= min_side && side <= max_side; }

}  // namespace

std::string to_string(const Board& board) {
  std::string text;
  text.reserve(std::size_t{3} * board.width() * board.height());
  for (int row = board.height() - 1; row >= 0; --row) {
    for (int column = 0; column < board.width(); ++column) {
      if (!text.empty()) text += column == 0 ? '/' : ' ';
      const Tile tile = board[{column, row}];
      is_plain(tile) ? text += static_cast<char>('0' + number_of(tile.color))
                     : text += to_string(tile);
    }
  }
  return text;
}

Result<Board, std::string> parse_board(std::string_view text) {
  const auto rows = split(text, "/\n");
  const std::size_t width = rows.empty() ? 0 : split(rows.front(), blanks).size();
  if (!fits(width) || !fits(rows.size())) {
    return fail(fmt::format("is {} wide and {} high, but each side must be {} to {} tiles", width,
                            rows.size(), min_side, max_side));
  }
  Board board(static_cast<int>(width), static_cast<int>(rows.size()));
  for (int index = 0; index < board.height(); ++index) {
    const auto words = split(rows[index], blanks);
    if (words.size() != width) {
      return fail(fmt::format("has {} tiles in row {} from the top, but {} in the top row",
                              words.size(), index + 1, width));
    }
    for (int column = 0; column < board.width(); ++column) {
      const Point cell{column, board.height() - 1 - index};
      const auto tile = parse_tile(words[column]);
      if (!tile) {
        return fail(fmt::format("has \"{}\" at {}, which is no tile", excerpt(words[column]),
                                to_string(cell)));
      }
      board[cell] = *tile;
    }
  }
  return board;
}

}  // namespace inarow::match3
