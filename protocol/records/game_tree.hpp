#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/core/names.hpp"
#include "common/core/point.hpp"
#include "common/core/time.hpp"
#include "common/gomoku/board.hpp"

namespace inarow::records {

inline constexpr std::size_t max_tree_nodes = 1'000'000;
inline constexpr std::size_t max_tree_depth = 2500;
inline constexpr std::size_t max_tree_points = 2'000'000;  // Marks and set-up stones, in all.
inline constexpr std::size_t max_comment_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_label_bytes = 1024;

enum class MarkKind : std::uint8_t { circle, triangle, square, cross, label };
inline constexpr auto mark_names =
    names<MarkKind>("circle", "triangle", "square", "cross", "label");

struct Mark {
  Point at;
  MarkKind kind = MarkKind::circle;
  std::string text;  // Of a label.

  bool operator==(const Mark&) const = default;
};

struct SetupStone {
  Point at;
  std::optional<gomoku::Color> color;  // Empty to clear the point.

  bool operator==(const SetupStone&) const = default;
};

struct TreeMove {
  gomoku::Color color = gomoku::Color::black;
  std::optional<Point> at;  // Empty for a pass.
  std::optional<Millis> time;

  bool operator==(const TreeMove&) const = default;
};

// The set-up comes before the move. The comment and marks are about the position after both.
struct TreeNode {
  std::size_t parent = 0;
  std::vector<SetupStone> setup;
  std::optional<gomoku::Color> to_move;  // After the set-up.
  std::optional<TreeMove> move;
  std::string comment;
  std::vector<Mark> marks;

  bool operator==(const TreeNode&) const = default;
};

// A game with its variations. Node 0 is the root, which has no move and is its own parent. Every
// other node comes after its parent, and a node's first child continues its line. No rule has
// judged the moves, and a variation may even play on a point that is taken.
class GameTree {
 public:
  [[nodiscard]] const std::vector<TreeNode>& nodes() const { return nodes_; }
  [[nodiscard]] const TreeNode& operator[](std::size_t node) const { return nodes_.at(node); }
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] bool empty() const { return nodes_.empty(); }

  // Each of these reads the whole tree once.
  [[nodiscard]] std::vector<std::size_t> children_of(std::size_t node) const;
  // From the root to `node`, and on by first children. Through the root, that is the main line.
  [[nodiscard]] std::vector<std::size_t> line_through(std::size_t node) const;

  // The limit that adding this would pass. Empty if there is none.
  [[nodiscard]] std::string objection_to(const TreeNode& node) const;
  [[nodiscard]] std::string objection_to(const Mark& mark) const;

  // Returns its index. Marks are kept in order of kind, and set-up stones in order of colour with
  // only the last for each point, so that a tree is equal to itself after any format.
  std::size_t add(TreeNode node);
  void add_mark(std::size_t node, Mark mark);

  bool operator==(const GameTree&) const = default;

 private:
  std::vector<TreeNode> nodes_;
  std::vector<std::size_t> depths_;
  std::size_t points_ = 0;
};

}  // namespace inarow::records
