#include "client-cli/terminal/ui/list_screen.hpp"

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/screens.hpp"

namespace inarow::terminal {

std::vector<std::string> aligned(const List& list, std::size_t first, std::size_t last, Look look) {
  constexpr int widest_cell = 40;
  std::vector<std::vector<std::string>> rows;
  if (!list.heading.empty() && first < last) rows.push_back(list.heading);
  for (std::size_t row = first; row < last; ++row) rows.push_back(list.row(row, look));
  for (auto& cells : rows) {
    for (std::string& cell : cells) cell = fit(cell, widest_cell);
  }
  return in_columns(rows);
}

std::vector<std::string> plain_lines(const List& list) {
  constexpr Look plain{.color = false, .symbols = false};
  std::vector<std::string> lines =
      list.above ? list.above({80, 24}, plain) : std::vector<std::string>{};
  lines.insert(lines.begin(), list.title);
  for (std::string& line : aligned(list, 0, list.size, plain)) lines.push_back(std::move(line));
  if (list.size == 0) lines.push_back(list.if_empty);
  if (!list.note.empty()) lines.push_back(list.note);
  return lines;
}

std::optional<std::ptrdiff_t> rows_moved(const Key& key, int page, std::size_t all) {
  switch (key.kind) {
    case Key::Kind::up:
    case Key::Kind::wheel_up: return -1;
    case Key::Kind::down:
    case Key::Kind::wheel_down: return 1;
    case Key::Kind::page_up: return -page;
    case Key::Kind::page_down: return page;
    case Key::Kind::home: return -static_cast<std::ptrdiff_t>(all);
    case Key::Kind::end: return static_cast<std::ptrdiff_t>(all);
    default: return std::nullopt;
  }
}

int ListScreen::draw_body(Canvas& canvas, Box box, Moment /*now*/) {
  constexpr int least_rows = 3;
  Column column(canvas, box);
  column.line(list_.title, strong);
  column.skip();
  if (list_.above) {
    for (const std::string& line : list_.above({box.width, box.height}, canvas.look())) {
      if (column.rows_left() > least_rows) column.line(line);
    }
  }
  const int headings = list_.heading.empty() ? 0 : 1;
  const auto shown = std::min(list_.size, static_cast<std::size_t>(column.rows_left() - headings));
  rows_ = {box.x, column.y() + headings, box.width, static_cast<int>(shown)};
  if (list_.size == 0) {
    column.paragraph(list_.if_empty, faint);
    return column.y() - box.y;
  }
  top_ = std::clamp(top_, cursor_ < shown ? 0 : cursor_ + 1 - shown, cursor_);
  top_ = std::min(top_, list_.size - shown);
  std::size_t row = top_;
  for (const std::string& line : aligned(list_, top_, top_ + shown, canvas.look())) {
    const bool heading = column.y() < rows_.y;
    const bool current = !heading && row++ == cursor_;
    column.line((current ? "> " : "  ") + line, {.dim = heading, .reverse = current});
  }
  return column.y() - box.y;
}

Line ListScreen::status(Look /*look*/, Moment /*now*/) const {
  if (list_.size == 0) return {};
  return {say::list_place(cursor_ + 1, std::to_string(list_.size) + (list_.has_more ? "+" : "")),
          faint};
}

std::vector<Choice> ListScreen::choices(Moment /*now*/) {
  std::vector<Choice> all;
  if (list_.size > 0)
    all.push_back({' ', list_.opens.empty() ? say::open() : list_.opens, [this] { pick(); },
                   say::enter_key()});
  for (const Choice& choice : list_.keys) {
    all.push_back({choice.key, choice.label, [this, key = choice.key] { leave_by(key); },
                   choice.key == '>' ? say::sideways_key() : ""});
  }
  return all;
}

std::string ListScreen::instructions() const { return say::help_list(); }

void ListScreen::handle(const Key& key, Moment /*now*/) {
  if (key.kind == Key::Kind::escape) return close();
  const bool sideways = std::ranges::count(list_.keys, '>', &Choice::key) > 0;
  if (sideways && key.kind == Key::Kind::left) return leave_by('<');
  if (sideways && key.kind == Key::Kind::right) return leave_by('>');
  if (list_.size == 0) return;
  if (const auto rows = rows_moved(key, rows_.height, list_.size)) {
    cursor_ = stepped(cursor_, *rows, list_.size);
    if (list_.has_more && cursor_ + 1 == list_.size) leave_by(List::more);
  }
  if (key.kind == Key::Kind::enter) return pick();
  if (key.kind == Key::Kind::mouse_down && rows_.contains(key.spot)) {
    cursor_ = top_ + (key.spot.y - rows_.y);
    pick();
  }
}

void ListScreen::pick() {
  picked_ = cursor_;
  close();
}

void ListScreen::leave_by(char key) {
  pressed_ = key;
  close();
}

}  // namespace inarow::terminal
