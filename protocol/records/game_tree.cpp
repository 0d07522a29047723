#include "protocol/records/game_tree.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <set>

namespace inarow::records {
namespace {

std::string over_limit(std::string_view whole, std::size_t most, std::string_view parts) {
  return fmt::format("{} may have at most {} {}", whole, most, parts);
}

std::string objection_to_points(std::size_t points) {
  if (points <= max_tree_points) return "";
  return over_limit("a tree", max_tree_points, "marks and set-up stones");
}

void put_in_order(std::vector<SetupStone>& setup) {
  std::set<Point> seen;
  std::ranges::reverse(setup);
  std::erase_if(setup, [&](const SetupStone& stone) { return !seen.insert(stone.at).second; });
  std::ranges::reverse(setup);
  std::ranges::stable_sort(setup, {}, &SetupStone::color);
}

}  // namespace

std::vector<std::size_t> GameTree::children_of(std::size_t node) const {
  std::vector<std::size_t> children;
  for (std::size_t i = node + 1; i < size(); ++i) {
    if (nodes_[i].parent == node) children.push_back(i);
  }
  return children;
}

std::vector<std::size_t> GameTree::line_through(std::size_t node) const {
  std::vector<std::size_t> line{node};
  while (line.back() != 0) line.push_back(nodes_.at(line.back()).parent);
  std::ranges::reverse(line);
  for (std::size_t i = node + 1; i < size(); ++i) {
    if (nodes_[i].parent == line.back()) line.push_back(i);
  }
  return line;
}

std::string GameTree::objection_to(const TreeNode& node) const {
  if (size() >= max_tree_nodes) return over_limit("a tree", max_tree_nodes, "nodes");
  if (!empty() && depths_.at(node.parent) >= max_tree_depth) {
    return over_limit("a line", max_tree_depth, "nodes");
  }
  if (node.comment.size() > max_comment_bytes) {
    return over_limit("a comment", max_comment_bytes, "bytes");
  }
  for (const Mark& mark : node.marks) {
    if (auto objection = objection_to(mark); !objection.empty()) return objection;
  }
  return objection_to_points(points_ + node.marks.size() + node.setup.size());
}

std::string GameTree::objection_to(const Mark& mark) const {
  if (mark.text.size() > max_label_bytes) return over_limit("a label", max_label_bytes, "bytes");
  return objection_to_points(points_ + 1);
}

std::size_t GameTree::add(TreeNode node) {
  assert(empty() ? node.parent == 0 && !node.move : node.parent < size());
  put_in_order(node.setup);
  std::ranges::stable_sort(node.marks, {}, &Mark::kind);
  points_ += node.marks.size() + node.setup.size();
  depths_.push_back(empty() ? 1 : depths_[node.parent] + 1);
  nodes_.push_back(std::move(node));
  return size() - 1;
}

void GameTree::add_mark(std::size_t node, Mark mark) {
  auto& marks = nodes_.at(node).marks;
  const auto place = std::ranges::upper_bound(marks, mark.kind, {}, &Mark::kind);
  marks.insert(place, std::move(mark));
  ++points_;
}

}  // namespace inarow::records
