#include "protocol/records/formats/sgf_node.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

constexpr auto mark_properties = names<MarkKind>("CR", "TR", "SQ", "MA", "LB");

// Up to this size "tt" is a pass.
constexpr int largest_go_board = 19;

bool is_two_letters(std::string_view text) {
  return text.size() == 2 && std::ranges::all_of(text, is_letter);
}

Fault bad_point(const SgfProperty& property, int size) {
  if (!std::ranges::all_of(split(property.value, ':', is_sgf_move(property) ? 1 : 2),
                           is_two_letters)) {
    return bad_value(property, "is not a point such as [hh]");
  }
  return bad_value(property, fmt::format("is off the {0}x{0} board", size));
}

// Of "hh", or of a rectangle such as "aa:cc". Empty for anything else.
std::vector<Point> points_in(std::string_view value, int size) {
  const auto corners = split(value, ':', 2);
  const auto a = sgf_point(corners.front(), size);
  const auto b = sgf_point(corners.back(), size);
  std::vector<Point> points;
  if (!a || !b) return points;
  for (int row = std::max(a->row, b->row); row >= std::min(a->row, b->row); --row) {
    for (int x = std::min(a->column, b->column); x <= std::max(a->column, b->column); ++x) {
      points.push_back({x, row});
    }
  }
  return points;
}

TreeMove move_of(const SgfProperty& property, int size) {
  const auto text = lower_case(trim(property.value));
  const bool pass = text.empty() || text == "pass" || (text == "tt" && size <= largest_go_board);
  const auto at = sgf_point(text, size);
  if (!pass && !at) throw bad_point(property, size);
  return {property.name == "B" ? Color::black : Color::white, at};
}

void read_setup(const SgfProperty& property, int size, TreeNode& node) {
  const auto points = points_in(property.value, size);
  if (points.empty() && !trim(property.value).empty()) throw bad_point(property, size);
  std::optional<Color> color;
  if (property.name != "AE") color = property.name == "AB" ? Color::black : Color::white;
  for (const Point at : points) node.setup.push_back({at, color});
}

bool read_marks(MarkKind kind, std::string_view value, int size, TreeNode& node) {
  std::string text;
  if (kind == MarkKind::label) {
    const auto point = take(value, value.find(':'));
    take(value, 1);
    text = sgf_text(value);
    value = point;
  }
  const auto points = points_in(value, size);
  for (const Point at : points) node.marks.push_back({at, kind, text});
  return !points.empty();
}

// c-gomoku-cli gives a move's time as the comment "54ms".
void read_comment(const std::string& text, TreeNode& node) {
  const auto time = text.ends_with("ms") ? parse_number(text.substr(0, text.size() - 2)) : -1;
  if (time >= 0 && node.move && !node.move->time) {
    node.move->time = Millis{*time};
  } else {
    append_line(node.comment, text);
  }
}

}  // namespace

Fault bad_value(const SgfProperty& property, std::string_view complaint) {
  return {property.value,
          fmt::format("{}[{}] {}", property.name, excerpt(property.value, 12), complaint)};
}

std::optional<Point> sgf_point(std::string_view value, int size) {
  const auto letters = lower_case(trim(value));
  if (!is_two_letters(letters) || std::max(letters[0], letters[1]) - 'a' >= size) {
    return std::nullopt;
  }
  return Point{letters[0] - 'a', size - 1 - (letters[1] - 'a')};
}

std::string sgf_point_value(Point at, int size) {
  return {'[', static_cast<char>('a' + at.column), static_cast<char>('a' + size - 1 - at.row), ']'};
}

bool read_sgf_node(const SgfProperty& property, int size, TreeNode& node) {
  const auto& name = property.name;
  // Rectangles multiply a file's size. This is enough for the tree to refuse the node.
  if (node.marks.size() + node.setup.size() > max_tree_points) return true;
  if (is_sgf_move(property)) {
    node.move = move_of(property, size);
  } else if (const auto kind = mark_properties.find(name)) {
    return read_marks(*kind, property.value, size, node);
  } else if (name == "AB" || name == "AW" || name == "AE") {
    read_setup(property, size, node);
  } else if (name == "PL") {
    const auto side = lower_case(trim(property.value));
    node.to_move = side.starts_with('w') || side == "2" ? Color::white : Color::black;
  } else if (name == "C") {
    read_comment(sgf_text(property.value), node);
  } else if (name == "MS" && node.move && parse_number(property.value) >= 0) {
    node.move->time = Millis{*parse_number(property.value)};
  } else {
    return false;
  }
  return true;
}

std::string sgf_node(const TreeNode& node, int size) {
  std::string text;
  std::string_view last_name;
  const auto add = [&](std::string_view name, const std::string& value) {
    if (name != last_name) text += last_name = name;
    text += value;
  };
  for (const auto& [at, color] : node.setup) {
    add(!color ? "AE" : color == Color::black ? "AB" : "AW", sgf_point_value(at, size));
  }
  if (node.to_move) add("PL", {'[', sgf_letter(*node.to_move), ']'});
  if (node.move) {
    const auto& [color, at, time] = *node.move;
    add(color == Color::black ? "B" : "W", at ? sgf_point_value(*at, size) : "[]");
    if (time) add("MS", fmt::format("[{}]", time->count()));
  }
  if (!node.comment.empty()) add("C", sgf_value(node.comment));
  for (const auto& [at, kind, label] : node.marks) {
    auto value = sgf_point_value(at, size);
    if (kind == MarkKind::label) value = sgf_value(fmt::format("{}:{}", value.substr(1, 2), label));
    add(mark_properties.of(kind), value);
  }
  return text;
}

}  // namespace inarow::records
