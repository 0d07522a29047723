#include "client-cli/games/match3/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client-cli/games/match3/words.hpp"

namespace inarow::terminal {
namespace {

constexpr int row_label_width = 3;
constexpr std::array<std::string_view, 7> shapes{"♥", "▲", "●", "★", "◆", "■", "♣"};
constexpr std::array<std::string_view, 7> letters{"V", "A", "O", "X", "S", "H", "T"};
constexpr Style ground{.foreground = Color::silver, .background = Color::slate};

Style jelly_style(int layers) {
  return {Color::white, layers > 1 ? Color::thick_jelly : Color::jelly, true};
}

std::string_view jelly_mark(int layers) { return layers > 1 ? "=" : "~"; }

Line face_in(const Frame& frame, Point cell, Look look) {
  if (const auto blast = frame.blasted.find(cell); blast != frame.blasted.end()) {
    const auto* text = blast->second == "row" ? "===" : blast->second == "column" ? "|||" : "***";
    return {text, {Color::black, Color::white, true}};
  }
  const auto tile = frame.board.tiles.find(cell);
  if (tile == frame.board.tiles.end()) return {"   ", ground};
  Line face = tile_face(tile->second, look);
  if (frame.lit.contains(cell)) {
    face.style = {face.style.background, Color::white, true, false, !look.color};
    if (face.style.foreground == Color::white) face.style.foreground = Color::black;
  }
  return face;
}

void draw_cell(Canvas& canvas, const Grid& grid, const Frame& frame, Point cell, bool enclosed) {
  const Spot spot = grid.spot_of(cell);
  const Line face = face_in(frame, cell, canvas.look());
  canvas.write({spot.x - 1, spot.y}, face.text, face.style);
  const auto jelly = frame.board.jelly.find(cell);
  if (jelly == frame.board.jelly.end()) return;
  const auto mark = [&](int offset) {
    canvas.write({spot.x + offset, spot.y}, jelly_mark(jelly->second), jelly_style(jelly->second));
  };
  // With no room beside the tile, it covers the tile's left side, which the right side repeats.
  if (enclosed || grid.pitch.width == tight_pitch.width) return mark(-1);
  mark(-2);
  mark(2);
}

void enclose(Canvas& canvas, const Grid& grid, std::optional<Point> cell, std::string_view pair,
             Style style) {
  if (!cell || !grid.contains(*cell)) return;
  const Spot spot = grid.spot_of(*cell);
  canvas.write({spot.x - 2, spot.y}, pair.substr(0, 1), style);
  canvas.write({spot.x + 2, spot.y}, pair.substr(1), style);
}

}  // namespace

Size tile_board_size(Size tiles, Size pitch) {
  return {row_label_width + (tiles.width - 1) * pitch.width + 5, tiles.height * pitch.height + 1};
}

Size tile_pitch(Size tiles, Size room) {
  for (const Size pitch : {Size{5, 2}, Size{4, 2}, Size{5, 1}}) {
    const Size size = tile_board_size(tiles, pitch);
    if (size.width <= room.width && size.height <= room.height) return pitch;
  }
  return tight_pitch;
}

Grid draw_tile_board(Canvas& canvas, Spot corner, Size tiles, Size pitch, const Frame& frame,
                     const TileMarks& marks) {
  const Size whole = tile_board_size(tiles, pitch);
  const Grid grid{tiles, pitch, {corner.x + row_label_width + 2, corner.y}};
  canvas.fill(
      {corner.x + row_label_width, corner.y, whole.width - row_label_width, whole.height - 1},
      ground);
  draw_coordinates(canvas, {corner.x, corner.y, whole.width, whole.height}, grid, marks.cursor);
  for (int row = 0; row < tiles.height; ++row) {
    for (int column = 0; column < tiles.width; ++column) {
      const Point cell{column, row};
      draw_cell(canvas, grid, frame, cell,
                cell == marks.cursor || cell == marks.picked || marks.hinted.contains(cell));
    }
  }
  const Style hint{Color::black, Color::lime, true};
  for (const Point cell : marks.hinted) enclose(canvas, grid, cell, "{}", hint);
  const bool on_hint = marks.cursor && marks.hinted.contains(*marks.cursor);
  enclose(canvas, grid, marks.cursor, "[]",
          on_hint ? hint : Style{Color::black, Color::silver, true});
  enclose(canvas, grid, marks.picked, "<>", {Color::black, Color::white, true});
  return grid;
}

Line tile_face(std::string_view tile, Look look) {
  if (tile == "*") return {"(@)", {Color::black, Color::white, true}};
  if (tile.starts_with('#')) {
    return {tile.size() == 2 ? std::string(tile) + "#" : "###",
            {Color::silver, Color::light_slate}};
  }
  const auto index = tile.empty() ? shapes.size() : static_cast<std::size_t>(tile.front() - '1');
  if (index >= shapes.size() || tile.size() > 2) return {" ? ", ground};
  const std::string_view side = tile.size() == 2 ? tile.substr(1) : " ";
  const auto background = static_cast<Color>(static_cast<std::size_t>(Color::tile1) + index);
  return {fmt::format("{0}{1}{0}", side, look.pick(shapes.at(index), letters.at(index))),
          {Color::black, background, tile.size() == 2}};
}

void draw_tile_legend(Column& panel, const TileBoard& board) {
  const auto explain = [&](char mark, const Phrase& meaning) {
    const auto found = std::ranges::find_if(board.tiles, [&](const auto& entry) {
      return entry.second.find(mark) != std::string::npos;
    });
    if (found == board.tiles.end()) return;
    panel.spans({tile_face(found->second, panel.look()), {" " + meaning(), faint}});
  };
  explain('*', say::mark_bomb);
  explain('+', say::mark_area);
  explain('-', say::mark_row);
  explain('|', say::mark_column);
  explain('#', say::mark_blocker);
  if (board.jelly.empty()) return;
  panel.spans({{std::string(jelly_mark(1)), jelly_style(1)},
               {" "},
               {std::string(jelly_mark(2)), jelly_style(2)},
               {" " + say::mark_jelly(), faint}});
}

std::string stars_text(int stars, Look look) {
  std::string text;
  for (int star = 0; star < 3; ++star)
    text += star < stars ? look.pick("★", "*") : look.pick("☆", ".");
  return text;
}

}  // namespace inarow::terminal
