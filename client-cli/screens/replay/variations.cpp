#include "client-cli/screens/replay/variations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/words/variations.hpp"
#include "protocol/records/main_line.hpp"

namespace inarow::terminal {
namespace {

constexpr std::size_t numbered_continuations = 9;

PointLabel label_for(const records::Mark& mark) {
  constexpr std::array symbols{"○", "△", "□", "×"};
  constexpr std::array letters{"@", "^", "=", "%"};
  if (mark.kind == records::MarkKind::label) return {mark.text, mark.text};
  const auto kind = static_cast<std::size_t>(mark.kind);
  return {symbols.at(kind), letters.at(kind)};
}

// The comment, then the marks: a point has room for one character only, and a stone for none.
std::vector<std::string> note_lines(const records::TreeNode& node, int width, Look look) {
  std::string text = node.comment;
  if (!node.marks.empty()) text += (text.empty() ? "" : "\n") + say::marks_listed();
  for (const records::Mark& mark : node.marks) {
    const PointLabel label = label_for(mark);
    text += fmt::format(" {}:{}", to_string(mark.at), look.pick(label.symbol, label.ascii));
  }
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    auto wrapped = wrap(std::string_view(text).substr(start, end - start), width);
    if (wrapped.empty()) wrapped.emplace_back();
    std::ranges::move(wrapped, std::back_inserter(lines));
    start = end + 1;
  }
  return lines;
}

}  // namespace

Variations::Variations(records::GameRecord game)
    : game_(std::move(game)),
      tree_(game_.tree.empty() ? records::tree_of(game_) : std::exchange(game_.tree, {})),
      children_(tree_.size()) {
  for (std::size_t node = 1; node < tree_.size(); ++node) {
    children_[tree_[node].parent].push_back(node);
  }
}

bool Variations::has_notes() const {
  return !records::is_plain_line(tree_) ||
         std::ranges::any_of(tree_.nodes(), [](const auto& node) { return !node.comment.empty(); });
}

std::vector<match::Scene> Variations::follow(std::size_t node) {
  line_ = imported_line(game_, tree_, node);
  return std::move(line_.scenes);
}

std::size_t Variations::scene_before(std::size_t node) const {
  return std::ranges::find(line_.nodes, node) - line_.nodes.begin() - 1;
}

std::vector<std::size_t> Variations::continuations(std::size_t scene) const {
  const auto& nodes = line_.nodes;
  const bool leaves_node = scene + 1 < nodes.size() && nodes[scene + 1] != nodes[scene];
  if (!leaves_node || children_[nodes[scene]].size() < 2) return {};
  return children_[nodes[scene]];
}

std::size_t Variations::chosen(std::size_t scene) const {
  const auto& all = children_[line_.nodes[scene]];
  return std::ranges::find(all, line_.nodes.at(scene + 1)) - all.begin();
}

std::size_t Variations::branch_before(std::size_t scene) const {
  while (scene > 0 && continuations(--scene).empty()) {
  }
  return scene;
}

std::size_t Variations::last_of_main_line() const {
  std::size_t scene = 0;
  while (scene + 1 < line_.nodes.size() && (continuations(scene).empty() || chosen(scene) == 0)) {
    ++scene;
  }
  return scene;
}

void Variations::annotate(std::size_t scene, Annotation& notes) const {
  for (const records::Mark& mark : node_at(scene).marks) notes.labels[mark.at] = label_for(mark);
  const auto all = continuations(scene);
  for (std::size_t i = 0; i < all.size(); ++i) {
    const auto& move = tree_[all[i]].move;
    if (!move || !move->at) continue;
    const std::string number = i < numbered_continuations ? std::to_string(i + 1) : "~";
    notes.labels.try_emplace(*move->at, PointLabel{number, number, true});
    if (i == chosen(scene)) notes.next = move->at;
  }
}

void Variations::draw_continuations(Column& column, std::size_t scene) const {
  constexpr int widest_item = 8;
  const auto all = continuations(scene);
  if (all.empty()) return;
  const std::size_t taken = chosen(scene);
  const auto shown = static_cast<std::size_t>(std::max(1, column.width() / widest_item));
  std::vector<Line> items;
  for (std::size_t i = taken - taken % shown; i < all.size() && items.size() < shown; ++i) {
    const auto& move = tree_[all[i]].move;
    const auto item =
        fmt::format("{}:{}", i + 1, move ? to_string(records::Move{move->at}) : say::no_move());
    items.push_back(i == taken ? Line{"[" + item + "] ", strong_accent} : Line{item + " "});
  }
  column.line(say::continuations(taken + 1, all.size()), strong);
  column.spans(items);
}

std::size_t Variations::draw(Column column, std::size_t scene, std::size_t page) const {
  draw_continuations(column, scene);
  const auto lines = note_lines(node_at(scene), column.width(), column.look());
  const bool fits = std::ssize(lines) <= column.rows_left();
  const auto rows = static_cast<std::size_t>(std::max(1, column.rows_left() - (fits ? 0 : 1)));
  const std::size_t pages = fits ? 1 : (lines.size() + rows - 1) / rows;
  page %= std::max<std::size_t>(pages, 1);
  for (std::size_t i = page * rows; i < (page + 1) * rows; ++i) {
    column.line(i < lines.size() ? lines[i] : "");
  }
  if (!fits) column.line(say::page_place(page + 1, pages), faint);
  return pages;
}

}  // namespace inarow::terminal
