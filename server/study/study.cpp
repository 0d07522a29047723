#include "server/study/study.hpp"

#include <algorithm>

#include "common/gomoku/arrangement.hpp"
#include "protocol/codec/request_fields.hpp"
#include "protocol/records/formats/json_tree.hpp"
#include "protocol/records/json_record.hpp"

namespace inarow::study {
namespace {

using gomoku::color_names;
using wire::EditCommand;

void load(Study& study, const Field& event) {
  study.source = records::game_from_json(event["source"].json());
  study.rule = gomoku::rule_names.find(study.source.rule).value_or(study.rule);
  for (const records::GameTree tree = records::tree_from_json(event["tree"], study.source);
       const records::TreeNode& node : tree.nodes()) {
    if (!study.nodes.empty()) study.nodes[node.parent].children.push_back(study.nodes.size());
    study.nodes.push_back({node});
  }
}

void add_child(Study& study, std::size_t parent, std::optional<records::TreeMove> move) {
  study.cursor = study.nodes.size();
  study.nodes[parent].children.push_back(study.cursor);
  study.nodes.push_back({{.parent = parent, .move = move}});
}

// A set-up changes a node only if that leaves every move as it was.
Node& node_to_set_up(Study& study, std::size_t node) {
  if (study.nodes[node].move || !study.nodes[node].children.empty()) add_child(study, node, {});
  return study.nodes[study.cursor];
}

void change_node(Study& study, EditCommand command, const Field& event) {
  using enum EditCommand;
  const auto number =
      static_cast<std::size_t>(event["node"].integer(0, static_cast<int>(study.nodes.size()) - 1));
  const auto at = event.has("at") ? std::optional(event["at"].point()) : std::nullopt;
  const auto color =
      event.find("color") ? std::optional(event["color"].one_of(color_names)) : std::nullopt;
  const auto is_there = [&at](const auto& stone_or_mark) { return stone_or_mark.at == at; };
  study.cursor = number;
  if (command == place || command == pass) return add_child(study, number, {{color.value(), at}});
  Node& node =
      command == set_up || command == turn ? node_to_set_up(study, number) : study.nodes[number];
  if (command == turn) node.to_move = color;
  if (command == set_up) {
    std::erase_if(node.setup, is_there);
    if (color || study.cursor != 0) node.setup.push_back({at.value(), color});
  }
  if (command == comment) node.comment = records::text_of(event["text"]);
  if (command == mark) {
    std::erase_if(node.marks, is_there);
    if (const auto kind = event.find("mark")) {
      node.marks.push_back({at.value(), kind->one_of(records::mark_names),
                            wire::optional_text(event, "text", max_node_bytes)});
    }
  }
  if (command == cut) {
    node.cut = true;
    std::erase(study.nodes[node.parent].children, number);
    study.cursor = node.parent;
  }
  for (std::size_t one = number; command == promote && one != 0; one = study.nodes[one].parent) {
    std::vector<std::size_t>& siblings = study.nodes[study.nodes[one].parent].children;
    std::erase(siblings, one);
    siblings.insert(siblings.begin(), one);
  }
}

}  // namespace

std::vector<std::size_t> Study::path_to(std::size_t node) const {
  std::vector<std::size_t> path;
  for (; node < nodes.size() && !nodes[node].cut; node = nodes[node].parent) {
    path.push_back(node);
    if (node == 0) return {path.rbegin(), path.rend()};
  }
  return {};
}

std::vector<std::size_t> Study::line_through(std::size_t node) const {
  std::vector<std::size_t> line = path_to(node);
  while (!line.empty() && !nodes[line.back()].children.empty())
    line.push_back(nodes[line.back()].children.front());
  return line;
}

gomoku::Position Study::position_at(std::size_t node) const {
  gomoku::Color to_move = gomoku::Color::black;
  // A file may play on a point that is taken, so only the last word on each point counts.
  std::vector<records::SetupStone> changes;
  for (const std::size_t step : path_to(node)) {
    const Node& one = nodes[step];
    changes.insert(changes.end(), one.setup.begin(), one.setup.end());
    to_move = one.to_move.value_or(to_move);
    if (!one.move) continue;
    if (one.move->at) changes.push_back({*one.move->at, one.move->color});
    to_move = opposite(one.move->color);
  }
  std::vector<gomoku::Stone> stones;
  gomoku::Board settled(source.size);
  std::ranges::reverse(changes);
  for (const auto& [at, color] : changes) {
    if (!settled.is_empty(at)) continue;
    settled.put(at, gomoku::Color::black);
    if (color) stones.push_back({at, *color});
  }
  std::ranges::reverse(stones);
  return gomoku::arrange(rule, source.size, stones, to_move);
}

records::GameRecord Study::record() const {
  records::GameRecord game = source;
  game.rule = gomoku::rule_names.of(rule);
  // Each with its parent's number in the new tree.
  for (std::vector<std::pair<std::size_t, std::size_t>> next{{0, 0}}; !next.empty();) {
    const auto [number, parent] = next.back();
    next.pop_back();
    records::TreeNode copy = nodes[number];
    copy.parent = parent;
    const std::size_t added = game.tree.add(std::move(copy));
    const std::vector<std::size_t>& children = nodes[number].children;
    for (auto child = children.rbegin(); child != children.rend(); ++child)
      next.emplace_back(*child, added);
  }
  return game;
}

void apply(Study& study, const Field& event, Instant at) try {
  using enum EditCommand;
  study.changed_at = at;
  if (study.nodes.empty()) return load(study, event);
  switch (const EditCommand command = event["type"].one_of(wire::edit_command_names)) {
    case rule: study.rule = event["rule"].one_of(gomoku::rule_names); break;
    case save: study.name = event["name"].text(1, wire::max_name_bytes); break;
    case discard: study.discarded = true; break;
    case hand_over:
      study.holder = event["player"].text(0, wire::max_name_bytes);
      study.asking.erase(study.holder);
      break;
    case ask:
      study.asking.erase(wire::word(event["player"]));
      if (event["asking"].boolean()) study.asking.insert(wire::word(event["player"]));
      break;
    default: change_node(study, command, event);
  }
} catch (const std::bad_optional_access&) {
  event.reject("lacks a point or a colour");
}

}  // namespace inarow::study
