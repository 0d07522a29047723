#include "client-cli/terminal/ui/line_editor.hpp"

#include <utf8proc.h>
#include <tuple>

#include <algorithm>
#include <utility>

#include "client-cli/terminal/canvas/text.hpp"
#include "common/core/text.hpp"

namespace inarow::terminal {
namespace {

// The sizes in bytes of what a user takes for single characters.
std::vector<std::size_t> cluster_sizes(std::string_view text) {
  std::vector<std::size_t> sizes;
  utf8proc_int32_t state = 0;
  utf8proc_int32_t last = 0;
  for (const auto& [code, bytes] : code_points_of(text)) {
    if (sizes.empty() || utf8proc_grapheme_break_stateful(last, code, &state)) sizes.push_back(0);
    sizes.back() += bytes.size();
    last = code;
  }
  return sizes;
}

}  // namespace

bool LineEditor::press(const Key& key) {
  switch (key.kind) {
    case Key::Kind::character:
      return insert(key.text.empty() ? std::string(1, key.character) : key.text);
    case Key::Kind::text:
    case Key::Kind::paste: return insert(key.text);
    case Key::Kind::control: press_control(key.text.front()); break;
    case Key::Kind::backspace: std::ignore = cut_before(); break;
    case Key::Kind::erase: press_control('d'); break;
    case Key::Kind::left: press_control('b'); break;
    case Key::Kind::right: press_control('f'); break;
    case Key::Kind::home: press_control('a'); break;
    case Key::Kind::end: press_control('e'); break;
    default: break;
  }
  return true;
}

void LineEditor::press_control(char letter) {
  switch (letter) {
    case 'a': after_.insert(0, std::exchange(before_, "")); break;
    case 'e': before_ += std::exchange(after_, ""); break;
    case 'b': after_.insert(0, cut_before()); break;
    case 'f': before_ += cut_after(); break;
    case 'd': std::ignore = cut_after(); break;
    case 'u': before_.clear(); break;
    case 'k': after_.clear(); break;
    case 'w':
      before_.erase(before_.find_last_not_of(' ') + 1);
      before_.erase(before_.find_last_of(' ') + 1);
      break;
    default: break;
  }
}

bool LineEditor::insert(std::string_view text) {
  std::size_t count = code_points_of(before_ + after_).size();
  for (const auto& [code, bytes] : code_points_of(text)) {
    const bool gap = code == '\n' || code == '\r' || code == '\t';
    if (gap ? before_.ends_with(' ') : printable(bytes) != bytes) continue;
    if (count++ == most_) return false;
    before_ += gap ? " " : bytes;
  }
  return true;
}

std::string LineEditor::take() { return std::exchange(before_, "") + std::exchange(after_, ""); }

std::string LineEditor::cut_before() {
  if (before_.empty()) return "";
  const std::size_t start = before_.size() - cluster_sizes(before_).back();
  std::string cluster = before_.substr(start);
  before_.erase(start);
  return cluster;
}

std::string LineEditor::cut_after() {
  if (after_.empty()) return "";
  std::string cluster = after_.substr(0, cluster_sizes(after_).front());
  after_.erase(0, cluster.size());
  return cluster;
}

void LineEditor::draw(Canvas& canvas, Box box) const {
  const int caret = width_of(before_);
  const int ahead = std::clamp(width_of(after_), 1, std::max(box.width / 4, 1));
  int x = box.x - std::max(0, caret + ahead - box.width);
  canvas.caret = {x + caret, box.y};
  for (const Glyph& glyph : glyphs_of(text())) {
    if (x >= box.x && x + glyph.width <= box.right()) canvas.write({x, box.y}, glyph.text);
    x += glyph.width;
  }
}

}  // namespace inarow::terminal
