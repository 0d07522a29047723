#include "client-cli/games/gomoku/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/canvas/text.hpp"

namespace inarow::terminal {
namespace {

constexpr int label_width = 2;
constexpr Style grid_style{.foreground = Color::grid, .background = Color::wood};

// Drawn on both sides of a point.
struct Brackets {
  std::string_view left;
  std::string_view right;
  Style style;
};

constexpr Brackets last_brackets{"(", ")", {Color::crimson, Color::wood, true}};
constexpr Brackets line_brackets{"*", "*", {Color::navy, Color::lime, true}};
constexpr Brackets removed_brackets{"<", ">", {Color::white, Color::crimson, true}};
constexpr Brackets better_brackets{"{", "}", {Color::navy, Color::lime, true}};
constexpr Brackets cursor_brackets{"[", "]", {Color::navy, Color::wood, true}};

// Without colour, a filled circle would look white on a dark terminal and black on a light one.
bool round_stones(Look look) { return look.symbols && look.color; }

Line stone(bool black, Look look, Color background = Color::wood) {
  const std::string_view letter = black ? "X" : "O";
  return {std::string(round_stones(look) ? "●" : letter),
          {black ? Color::black : Color::white, background, true}};
}

Line forbidden_mark(Look look) {
  return {std::string(look.pick("×", "#")), {Color::crimson, Color::wood, true}};
}

Line candidate_mark(Look look) {
  return {std::string(look.pick("◆", "?")), {Color::navy, Color::wood, true}};
}

Line allowed_mark(Look look) {
  return {round_stones(look) ? "┼" : "+", {Color::grid, Color::light_wood}};
}

bool is_star(Point point, int size) {
  const int edge = size < 13 ? 2 : 3;
  const auto near_edge = [&](int line) { return line == edge || line == size - 1 - edge; };
  const bool centre = size % 2 == 1 && point == Point{size / 2, size / 2};
  return centre || (near_edge(point.column) && near_edge(point.row));
}

std::string_view crossing(Point point, int size) {
  constexpr std::string_view crossings[3][3] = {{"└", "┴", "┘"}, {"├", "┼", "┤"}, {"┌", "┬", "┐"}};
  const auto part = [&](int line) { return (line > 0 ? 1 : 0) + (line == size - 1 ? 1 : 0); };
  return crossings[part(point.row)][part(point.column)];
}

bool is_restricted(const GomokuPosition& position) {
  return position.step && position.step->allowed && position.step->kind != "keep";
}

// A stone among allowed points counts as inside, or the area would be full of holes.
bool is_in_area(Point point, const GomokuPosition& position) {
  if (!is_restricted(position)) return false;
  const auto& allowed = *position.step->allowed;
  if (position.at(point) == '.' && !position.candidates.contains(point))
    return allowed.contains(point);
  constexpr std::array<Point, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  return std::ranges::any_of(steps, [&](Point step) { return allowed.contains(point + step); });
}

// Bare wood takes the shade of what is already there.
void paint(Canvas& canvas, Spot spot, std::string_view text, Style style) {
  if (style.background == Color::wood) style.background = canvas.at(spot).style.background;
  canvas.write(spot, text, style);
}

std::optional<Point> last_move(const GomokuPosition& position) {
  return position.moves.empty() ? std::nullopt : parse_point(position.moves.back());
}

// A point has room for one character, and 'o' would pass for a stone.
Line line_number(std::size_t index, const GomokuPosition& position, const Annotation& notes) {
  constexpr std::string_view digits = "123456789abcdefghijklmn~";
  const bool black = ((index + (notes.replaces_last ? 1 : 0)) % 2 == 0) == position.black_is_next();
  return {std::string(1, digits[std::min(index, digits.size() - 1)]),
          {black ? Color::white : Color::black, black ? Color::black : Color::white, true}};
}

// On a stone it takes the stone's colour, so without colour the stone stays.
std::optional<Line> label_on(Point point, char held, const Annotation& notes, Look look) {
  const auto found = notes.labels.find(point);
  if (found == notes.labels.end() || (held != '.' && !look.color)) return std::nullopt;
  const PointLabel& label = found->second;
  const auto glyphs = glyphs_of(look.pick(label.symbol, label.ascii));
  if (glyphs.empty()) return std::nullopt;
  Style style{Color::navy, label.is_variation ? Color::light_wood : Color::wood, true};
  if (held == 'x') style = {Color::white, Color::black, true};
  if (held == 'o') style = {Color::black, Color::white, true};
  // A wide character would cover the gap in which a neighbour's brackets stand.
  return Line{glyphs.front().width == 1 ? glyphs.front().text : "\"", style};
}

Line look_of(Point point, const GomokuPosition& position, const GomokuMarks& marks, Look look) {
  const auto& line = marks.notes.line;
  if (const auto found = std::ranges::find(line, point); found != line.end()) {
    return line_number(found - line.begin(), position, marks.notes);
  }
  if (auto label = label_on(point, position.at(point), marks.notes, look)) return *label;
  const bool lifted = marks.notes.replaces_last && point == last_move(position);
  if (const char held = position.at(point); held != '.' && !lifted) {
    if (marks.removed.contains(point)) return stone(held == 'x', look, Color::crimson);
    return stone(held == 'x', look, position.line.contains(point) ? Color::lime : Color::wood);
  }
  if (point == marks.sent) {
    const std::string_view letter = position.black_is_next() ? "x" : "o";
    return {std::string(round_stones(look) ? "○" : letter),
            stone(position.black_is_next(), look).style};
  }
  if (position.candidates.contains(point)) return candidate_mark(look);
  if (position.forbidden.contains(point)) return forbidden_mark(look);
  if (is_restricted(position)) {
    if (!position.step->allowed->contains(point))
      return {std::string(look.pick("·", ".")), grid_style};
    Line allowed = allowed_mark(look);
    if (round_stones(look)) allowed.text = crossing(point, position.size());
    return allowed;
  }
  const bool star = is_star(point, position.size());
  if (round_stones(look))
    return {std::string(star ? "╋" : crossing(point, position.size())), grid_style};
  return {std::string(star ? "+" : look.pick("·", ".")), grid_style};
}

void draw_lines(Canvas& canvas, const Grid& grid, const GomokuPosition& position, Point point) {
  const bool restricted = is_restricted(position);
  const auto joins = [&](Point next) {
    return grid.contains(next) &&
           (!restricted || (is_in_area(point, position) && is_in_area(next, position)));
  };
  const Style style{Color::grid, restricted ? Color::light_wood : Color::wood};
  const Spot spot = grid.spot_of(point);
  if (is_in_area(point, position)) canvas.write(spot, " ", style);
  for (int x = 1; x < grid.pitch.width && joins(point + Point{1, 0}); ++x) {
    canvas.write({spot.x + x, spot.y}, round_stones(canvas.look()) ? "─" : " ", style);
  }
  if (grid.pitch.height > 1 && joins(point + Point{0, -1}) && round_stones(canvas.look())) {
    canvas.write({spot.x, spot.y + 1}, "│", style);
  }
}

void enclose(Canvas& canvas, const Grid& grid, std::optional<Point> point, const Brackets& with) {
  if (!point || !grid.contains(*point)) return;
  const Spot spot = grid.spot_of(*point);
  paint(canvas, {spot.x - 1, spot.y}, with.left, with.style);
  paint(canvas, {spot.x + 1, spot.y}, with.right, with.style);
}

}  // namespace

Size gomoku_board_size(int size, bool roomy) {
  const int scale = roomy ? 2 : 1;
  return {label_width + 1 + (size - 1) * 2 * scale + 3, (size - 1) * scale + 2};
}

Grid draw_gomoku_board(Canvas& canvas, Spot corner, bool roomy, const GomokuPosition& position,
                       const GomokuMarks& marks) {
  const int size = position.size();
  const Size whole = gomoku_board_size(size, roomy);
  const Grid grid{
      {size, size}, roomy ? Size{4, 2} : Size{2, 1}, {corner.x + label_width + 2, corner.y}};
  canvas.fill(
      {corner.x + label_width + 1, corner.y, whole.width - label_width - 1, whole.height - 1},
      grid_style);
  draw_coordinates(canvas, {corner.x, corner.y, whole.width, whole.height}, grid, marks.cursor);
  for (int line = 0; line < size; ++line) {
    for (int column = 0; column < size; ++column) {
      const Point point{column, line};
      const Line shown = look_of(point, position, marks, canvas.look());
      draw_lines(canvas, grid, position, point);
      paint(canvas, grid.spot_of(point), shown.text, shown.style);
    }
  }
  // Neighbours share the column between them, so the more urgent marks come later.
  for (const Point point : position.line) enclose(canvas, grid, point, line_brackets);
  Brackets last = last_brackets;
  if (!position.line.empty()) last.style.background = Color::lime;
  enclose(canvas, grid, last_move(position), last);
  enclose(canvas, grid, marks.notes.better, better_brackets);
  enclose(canvas, grid, marks.notes.next, cursor_brackets);
  Brackets cursor = cursor_brackets;
  if (marks.cursor == last_move(position)) {
    cursor.style = last.style;
    cursor.style.reverse = !canvas.look().color;
  }
  enclose(canvas, grid, marks.cursor, cursor);
  for (const Point point : marks.removed) enclose(canvas, grid, point, removed_brackets);
  return grid;
}

void draw_gomoku_legend(Column& panel, const GomokuPosition& position, const GomokuMarks& marks) {
  const Look look = panel.look();
  const auto point = [&](const Line& mark, const Phrase& meaning) {
    panel.spans({{" " + mark.text + " ", mark.style}, {" " + meaning(), faint}});
  };
  const auto pair = [&](const Brackets& mark, const Phrase& meaning) {
    panel.spans(
        {{fmt::format("{} {}", mark.left, mark.right), mark.style}, {" " + meaning(), faint}});
  };
  if (marks.notes.better) pair(better_brackets, say::mark_better);
  if (!marks.notes.line.empty()) point(line_number(0, position, marks.notes), say::mark_win);
  if (!marks.removed.empty()) pair(removed_brackets, say::mark_removed);
  if (!position.line.empty()) pair(line_brackets, say::mark_line);
  if (!position.candidates.empty()) point(candidate_mark(look), say::mark_candidate);
  if (is_restricted(position)) point(allowed_mark(look), say::mark_allowed);
  if (!position.forbidden.empty()) point(forbidden_mark(look), say::mark_forbidden);
  if (last_move(position))
    pair(last_brackets, marks.notes.replaces_last ? say::mark_played : say::mark_last);
}

Line stone_token(bool black, Look look) {
  Line token = stone(black, look);
  if (look.color) token.text = " " + token.text + " ";
  return token;
}

}  // namespace inarow::terminal
