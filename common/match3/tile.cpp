#include "common/match3/tile.hpp"

namespace inarow::match3 {

std::string to_string(Tile tile) {
  const char digit = static_cast<char>('0' + number_of(tile.color));
  switch (tile.kind) {
    case Kind::plain: return {digit};
    case Kind::row_clearer: return {digit, '-'};
    case Kind::column_clearer: return {digit, '|'};
    case Kind::area_bomb: return {digit, '+'};
    case Kind::color_bomb: return "*";
    case Kind::blocker: return tile.hits == 1 ? "#" : "#" + std::to_string(tile.hits);
    case Kind::empty: break;
  }
  return ".";
}

std::optional<Tile> parse_tile(std::string_view text) {
  if (text == "*") return Tile{Kind::color_bomb};
  if (text == "#") return blocker(1);
  if (text == "#2" || text == "#3") return blocker(text[1] - '0');
  if (text.empty() || text[0] < '1' || text[0] > '0' + max_colors) return std::nullopt;
  const Color own = color(text[0] - '0');
  const auto mark = text.substr(1);
  if (mark.empty()) return plain(own);
  if (mark == "-") return Tile{Kind::row_clearer, own};
  if (mark == "|") return Tile{Kind::column_clearer, own};
  if (mark == "+") return Tile{Kind::area_bomb, own};
  return std::nullopt;
}

}  // namespace inarow::match3
