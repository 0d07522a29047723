#include "client-cli/terminal/canvas/canvas.hpp"

#include "client-cli/terminal/canvas/text.hpp"

namespace inarow::terminal {

Canvas::Canvas(Size size, Look look)
    : size_(size), look_(look), cells_(static_cast<std::size_t>(size.width * size.height)) {}

const Cell& Canvas::at(Spot spot) const { return cells_.at(spot.y * size_.width + spot.x); }

int Canvas::write(Spot spot, std::string_view text, Style style) {
  for (Glyph& glyph : glyphs_of(text)) {
    if (spot.x >= 0 && spot.x + glyph.width <= size_.width) {
      put(spot, {std::move(glyph.text), style});
      if (glyph.width == 2) put({spot.x + 1, spot.y}, {"", style});
    }
    spot.x += glyph.width;
  }
  return spot.x;
}

void Canvas::fill(Box box, Style style) {
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) put({x, y}, {" ", style});
  }
}

std::string Canvas::text() const {
  std::string all;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) all += at({x, y}).text;
    while (all.ends_with(' ')) all.pop_back();
    all += '\n';
  }
  return all;
}

void Canvas::put(Spot spot, Cell cell) {
  if (!Box{0, 0, size_.width, size_.height}.contains(spot)) return;
  Cell* target = &cells_[spot.y * size_.width + spot.x];
  // Half a wide character can't be shown.
  if (target->text.empty() && !cell.text.empty()) target[-1].text = " ";
  if (spot.x + 1 < size_.width && target[1].text.empty()) target[1].text = " ";
  *target = std::move(cell);
}

void Column::line(std::string_view text, Style style) { spans({{std::string(text), style}}); }

void Column::spans(const std::vector<Line>& left, const Line& right) {
  if (rows_left() <= 0) return;
  const int right_x = box_.right() - width_of(right.text);
  const int end = right.text.empty() ? right_x : right_x - 1;
  int x = box_.x;
  for (const Line& span : left) x = canvas_.write({x, y_}, fit(span.text, end - x), span.style);
  canvas_.write({right_x, y_}, right.text, right.style);
  ++y_;
}

void Column::paragraph(std::string_view text, Style style) {
  for (const std::string& part : wrap(text, box_.width)) line(part, style);
}

}  // namespace inarow::terminal
