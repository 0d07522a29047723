
#include "server/games/gomoku/gomoku_view.hpp"
#include "server/study/study.hpp"

namespace inarow::study {
namespace {

constexpr std::size_t branches_shown = 400;

Json step_view(const Study& study, std::size_t number) {
  const Node& node = study.nodes[number];
  Json step{{"node", number}};
  if (node.move) {
    step["color"] = gomoku::color_names.of(node.move->color);
    step["move"] = to_string(records::Move{node.move->at});
  }
  if (!node.comment.empty()) step["commented"] = true;
  if (node.children.size() > 1) step["branches"] = node.children.size();
  return step;
}

Json steps_view(const Study& study, std::span<const std::size_t> numbers) {
  Json steps = Json::array();
  for (const std::size_t number : numbers) steps.push_back(step_view(study, number));
  return steps;
}

Json children_view(const Study& study, std::size_t node) {
  const std::span children(study.nodes[node].children);
  return steps_view(study, children.first(std::min(children.size(), branches_shown)));
}

}  // namespace

Json node_view(const Study& study, std::size_t number) {
  const Node& node = study.nodes[number];
  Json marks = Json::object();
  for (const auto& [at, kind, text] : node.marks) {
    Json& mark = marks[to_string(at)] = {{"mark", records::mark_names.of(kind)}};
    if (kind == records::MarkKind::label) mark["text"] = text;
  }
  return {{"node", number},
          {"position", games::free_position_view(study.position_at(number))},
          {"comment", node.comment},
          {"marks", std::move(marks)},
          {"line", steps_view(study, study.line_through(number))},
          {"children", children_view(study, number)},
          {"siblings", number == 0 ? Json::array() : children_view(study, node.parent)}};
}

}  // namespace inarow::study
