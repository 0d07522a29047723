#include "protocol/records/formats/json_tree.hpp"

#include "protocol/records/formats/words.hpp"
#include "protocol/records/read.hpp"

namespace inarow::records {
namespace {

Json node_json(const TreeNode& node, bool is_root) {
  Json json = Json::object();
  if (!is_root) json["parent"] = node.parent;
  for (const auto& [at, color] : node.setup) {
    json["setup"].push_back({{"at", at}, {"color", color ? Json(color_names.of(*color)) : Json()}});
  }
  if (node.to_move) json["to_move"] = color_names.of(*node.to_move);
  if (node.move) {
    json["color"] = color_names.of(node.move->color);
    json["move"] = to_string(Move{node.move->at});
    if (node.move->time) json["time_ms"] = node.move->time->count();
  }
  if (!node.comment.empty()) json["comment"] = node.comment;
  for (const auto& [at, kind, text] : node.marks) {
    json["marks"].push_back({{"at", at}, {"kind", mark_names.of(kind)}});
    if (kind == MarkKind::label) json["marks"].back()["text"] = text;
  }
  return json;
}

Point point_on(const GameRecord& board, const Field& field) {
  if (!board.contains(field.point())) field.reject("is off the board");
  return field.point();
}

TreeNode node_from_json(const Field& field, const GameRecord& board) {
  const auto list = [&](std::string_view name) {
    return field.find(name) ? field[name].items(max_tree_points) : std::vector<Field>{};
  };
  TreeNode node;
  for (const Field& stone : list("setup")) {
    node.setup.push_back({point_on(board, stone["at"])});
    if (const auto color = stone.find("color"))
      node.setup.back().color = color->one_of(color_names);
  }
  if (const auto color = field.find("to_move")) node.to_move = color->one_of(color_names);
  if (const auto move = field.find("move")) {
    node.move = TreeMove{field["color"].one_of(color_names)};
    if (move->json() != "pass") node.move->at = point_on(board, *move);
    if (const auto time = field.find("time_ms")) node.move->time = time->millis();
  }
  if (const auto comment = field.find("comment")) node.comment = text_of(*comment);
  for (const Field& mark : list("marks")) {
    const MarkKind kind = mark["kind"].one_of(mark_names);
    node.marks.push_back(
        {point_on(board, mark["at"]), kind, kind == MarkKind::label ? text_of(mark["text"]) : ""});
  }
  return node;
}

}  // namespace

Json tree_json(const GameTree& tree) {
  Json nodes = Json::array();
  for (const TreeNode& node : tree.nodes()) nodes.push_back(node_json(node, nodes.empty()));
  return nodes;
}

GameTree tree_from_json(const Field& nodes, const GameRecord& board) {
  GameTree tree;
  for (const Field& field : nodes.items(max_tree_nodes)) {
    TreeNode node = node_from_json(field, board);
    if (tree.empty() && node.move) field.reject("is the root, which has no move");
    if (!tree.empty()) node.parent = field["parent"].integer(0, static_cast<int>(tree.size()) - 1);
    const auto objection = tree.objection_to(node);
    if (!objection.empty()) field.reject("is too much: " + objection);
    tree.add(std::move(node));
  }
  if (tree.empty()) nodes.reject("must have a root");
  return tree;
}

std::string text_of(const Field& field) {
  if (!field.json().is_string()) field.reject("must be a string");
  return clean_text(field.text(0, max_file_bytes));
}

}  // namespace inarow::records
