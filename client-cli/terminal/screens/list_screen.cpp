#include "client-cli/terminal/screens/list_screen.hpp"

#include <algorithm>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

std::vector<std::string> aligned(const List& list, std::size_t first, std::size_t last, Look look) {
  constexpr int widest_cell = 40;
  std::vector<std::vector<std::string>> rows;
  std::vector<int> widths;
  for (std::size_t row = first; row < last; ++row) {
    auto& cells = rows.emplace_back(list.row(row, look));
    widths.resize(std::max(widths.size(), cells.size()));
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = fit(cells[i], widest_cell);
      widths[i] = std::max(widths[i], width_of(cells[i]));
    }
  }
  std::vector<std::string> lines;
  for (const auto& cells : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      line += cells[i] + std::string(widths[i] - width_of(cells[i]) + 2, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

int ListScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  Column column(canvas, box);
  column.line(list_.title, strong);
  column.skip();
  const auto shown = std::min(list_.size, static_cast<std::size_t>(column.rows_left()));
  top_ = std::clamp(top_, cursor_ < shown ? 0 : cursor_ + 1 - shown, cursor_);
  top_ = std::min(top_, list_.size - shown);
  rows_ = {box.x, column.y(), box.width, static_cast<int>(shown)};
  std::size_t row = top_;
  for (const std::string& line : aligned(list_, top_, top_ + shown, canvas.look())) {
    const bool current = row++ == cursor_;
    column.line((current ? "> " : "  ") + line, {.reverse = current});
  }
  return column.y() - box.y;
}

Line ListScreen::status(Look /*look*/, Moment /*now*/) const {
  return {say::list_place(cursor_ + 1, list_.size), faint};
}

std::vector<Choice> ListScreen::choices(Moment /*now*/) {
  return {{' ', say::open(), [this] { pick(); }, say::enter_key()}};
}

std::string ListScreen::instructions() const { return say::help_list(); }

void ListScreen::handle(const Key& key, Moment /*now*/) {
  using Kind = Key::Kind;
  const auto all = static_cast<std::ptrdiff_t>(list_.size);
  switch (key.kind) {
    case Kind::up:
    case Kind::wheel_up: return move(-1);
    case Kind::down:
    case Kind::wheel_down: return move(1);
    case Kind::page_up: return move(-rows_.height);
    case Kind::page_down: return move(rows_.height);
    case Kind::home: return move(-all);
    case Kind::end: return move(all);
    case Kind::enter: return pick();
    case Kind::escape: return close();
    case Kind::mouse_down:
      if (!rows_.contains(key.spot)) return;
      cursor_ = top_ + (key.spot.y - rows_.y);
      return pick();
    default: return;
  }
}

void ListScreen::move(std::ptrdiff_t rows) {
  cursor_ = std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(cursor_) + rows, 0,
                                       static_cast<std::ptrdiff_t>(list_.size) - 1);
}

void ListScreen::pick() {
  picked_ = cursor_;
  close();
}

}  // namespace inarow::terminal
