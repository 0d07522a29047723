#include "client-cli/terminal/pane/cursor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "common/core/stripped.hpp"

namespace inarow::terminal {
namespace {

constexpr std::size_t max_typed = 4;

bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

}  // namespace

bool Grid::contains(Point point) const {
  return Box{0, 0, points.width, points.height}.contains({point.column, point.row});
}

Spot Grid::spot_of(Point point) const {
  return {origin.x + point.column * pitch.width,
          origin.y + (points.height - 1 - point.row) * pitch.height};
}

std::optional<Point> Grid::point_at(Spot spot) const {
  const int x = spot.x - origin.x + (pitch.width - 1) / 2;
  const int y = spot.y - origin.y;
  const Point point{x / pitch.width, points.height - 1 - y / pitch.height};
  if (x < 0 || y < 0 || !contains(point)) return std::nullopt;
  return point;
}

void draw_coordinates(Canvas& canvas, Box box, const Grid& grid, std::optional<Point> cursor) {
  for (int column = 0; column < grid.points.width; ++column) {
    canvas.write({grid.spot_of({column, 0}).x, box.bottom() - 1},
                 std::string(1, static_cast<char>('a' + column)),
                 cursor && cursor->column == column ? strong_accent : faint);
  }
  for (int row = 0; row < grid.points.height; ++row) {
    canvas.write({box.x, grid.spot_of({0, row}).y}, fmt::format("{:2}", row + 1),
                 cursor && cursor->row == row ? strong_accent : faint);
  }
}

std::optional<Point> direction_of(const Key& key) {
  switch (key.kind) {
    case Key::Kind::up: return Point{0, 1};
    case Key::Kind::down: return Point{0, -1};
    case Key::Kind::left: return Point{-1, 0};
    case Key::Kind::right: return Point{1, 0};
    default: return std::nullopt;
  }
}

bool Cursor::types(char character) const {
  if (is_letter(character)) return character - 'a' < board_.width;
  return character >= '0' && character <= '9' && !typed_.empty() && is_letter(typed_.front());
}

void Cursor::press(const Key& key) {
  if (const auto step = direction_of(key)) return move_to(at_ + *step);
  if (key.kind == Key::Kind::escape) typed_.clear();
  if (key.kind == Key::Kind::backspace && !typed_.empty()) typed_.pop_back();
  if (key.kind == Key::Kind::character) {
    // A stray key is kept too, or the Enter after it would play wherever the cursor is.
    if (is_letter(key.character)) typed_.clear();
    if (typed_.size() < max_typed) typed_ += key.character;
  }
  if (key.kind == Key::Kind::paste) {
    if (const auto point = parse_point(stripped(key.text))) typed_ = to_string(*point);
  }
  auto point = parse_point(typed_);
  if (typed_.size() == 1 && is_letter(typed_.front())) point = Point{typed_.front() - 'a', at_.row};
  if (point && Grid{board_}.contains(*point)) at_ = *point;
}

void Cursor::move_to(Point point) {
  typed_.clear();
  at_ = {std::clamp(point.column, 0, board_.width - 1),
         std::clamp(point.row, 0, board_.height - 1)};
}

bool Cursor::picks(const Key& key, const Grid& grid) {
  if (key.kind == Key::Kind::mouse_down) {
    const auto clicked = grid.point_at(key.spot);
    if (clicked) move_to(*clicked);
    return clicked.has_value();
  }
  if (!key.confirms()) press(key);
  return key.confirms();
}

std::optional<Point> Cursor::take() {
  return typed_.empty() ? at_ : parse_point(std::exchange(typed_, ""));
}

}  // namespace inarow::terminal
