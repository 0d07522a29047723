#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/records/formats/sgf_tree.hpp"
#include "protocol/records/formats/source.hpp"

// The SGF properties that tell of one node: its set-up, move, comment and marks.
namespace inarow::records {

[[nodiscard]] inline bool is_sgf_move(const SgfProperty& property) {
  return property.name == "B" || property.name == "W";
}

[[nodiscard]] Fault bad_value(const SgfProperty& property, std::string_view complaint);

// Empty unless it is on the board. The reverse has its brackets.
[[nodiscard]] std::optional<Point> sgf_point(std::string_view value, int size);
[[nodiscard]] std::string sgf_point_value(Point at, int size);

[[nodiscard]] constexpr char sgf_letter(Color color) { return color == Color::black ? 'B' : 'W'; }

// False for a property of another kind, and for a mark on no point. Throws a Fault for a stone on
// no point.
bool read_sgf_node(const SgfProperty& property, int size, TreeNode& node);

[[nodiscard]] std::string sgf_node(const TreeNode& node, int size);

}  // namespace inarow::records
