#include "common/match3/blast.hpp"

#include <utility>

namespace inarow::match3 {
namespace {

Color commonest_color(const Board& board) {
  std::array<int, max_colors + 1> counts{};
  for (const Point cell : board.cells()) ++counts[number_of(board[cell].color)];
  return color(
      static_cast<int>(std::max_element(counts.begin() + 1, counts.end()) - counts.begin()));
}

Cells cross(const Board& board, Point centre, int reach) {
  Cells cells = board.around(centre, max_side, reach);
  return cells |= board.around(centre, reach, max_side);
}

}  // namespace

Blast blast_of(Tile special, Point at) {
  assert(is_special(special));
  if (special.kind == Kind::row_clearer) return {at, Effect::row};
  if (special.kind == Kind::column_clearer) return {at, Effect::column};
  if (special.kind == Kind::area_bomb) return {at, Effect::area, Color::none, true};
  return {at, Effect::color};
}

Blast blast_of(Tile a, Tile b, Point at) {
  if (a.kind > b.kind) std::swap(a, b);
  if (a.kind == Kind::color_bomb) return {at, Effect::board};
  if (b.kind == Kind::color_bomb) return {at, Effect::color, a.color};
  if (a.kind == Kind::area_bomb) return {at, Effect::wide_area, Color::none, true};
  return {at, b.kind == Kind::area_bomb ? Effect::wide_cross : Effect::cross};
}

Cells covered_by(const Blast& blast, const Board& board) {
  switch (blast.effect) {
    case Effect::row: return board.around(blast.at, max_side, 0);
    case Effect::column: return board.around(blast.at, 0, max_side);
    case Effect::area: return board.around(blast.at, 1, 1);
    case Effect::cross: return cross(board, blast.at, 0);
    case Effect::wide_cross: return cross(board, blast.at, 1);
    case Effect::wide_area: return board.around(blast.at, 2, 2);
    case Effect::board: return board.cells();
    case Effect::color: break;
  }
  const Color taken = blast.color == Color::none ? commonest_color(board) : blast.color;
  return board.where([&](Tile tile) { return tile.color == taken; });
}

}  // namespace inarow::match3
