#include "client-cli/terminal/replay/review.hpp"

#include "client-cli/terminal/gomoku/steps.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::terminal {
namespace {

GomokuPosition gomoku_in(const match::Scene& scene) {
  return read_gomoku(Field(scene.state, "state"));
}

std::string_view sign_of(const bots::Mark& mark) {
  return mark.kind == bots::MarkKind::missed_win ? "?" : "??";
}

}  // namespace

std::optional<gomoku::Position> position_to_review(const std::vector<match::Scene>& scenes) {
  if (scenes.back().state["game"] != "gomoku") return std::nullopt;
  const GomokuPosition last = gomoku_in(scenes.back());
  if (last.size() < gomoku::min_size || last.size() > gomoku::max_size) return std::nullopt;
  gomoku::Settings settings{gomoku::rule_names.find(last.rule).value_or(gomoku::Rule::freestyle),
                            last.size()};
  for (const std::string& move : gomoku_in(scenes.front()).moves) {
    settings.setup.push_back(parse_point(move));
  }
  gomoku::Position position(settings);
  for (std::size_t ply = settings.setup.size(); ply < last.moves.size(); ++ply) {
    const auto point = parse_point(last.moves[ply]);
    const bool wins =
        point &&
        !winning_line(position.board(), *point, position.next_stone(), settings.rule).empty();
    position.record(point ? gomoku::place(*point) : gomoku::pass());
    // Another program's record may go on past a five.
    if (wins) break;
  }
  return position;
}

bool assumes_rule(const std::vector<match::Scene>& scenes) {
  return !gomoku::rule_names.find(gomoku_in(scenes.back()).rule);
}

std::vector<Remark> remarks_on(const std::vector<match::Scene>& scenes,
                               std::vector<bots::Mark> marks) {
  const auto moves_in = [&](std::size_t scene) -> const Json& {
    return scenes[scene].state.at("position").at("moves");
  };
  std::vector<Remark> remarks;
  for (bots::Mark& mark : marks) {
    // From the end: before a takeback, other moves had the same number.
    std::size_t scene = scenes.size() - 1;
    while (scene > 0 && moves_in(scene - 1).size() > mark.ply) --scene;
    auto move = moves_in(scene).at(mark.ply).get<std::string>();
    remarks.push_back({std::move(mark), scene, std::move(move)});
  }
  return remarks;
}

Annotation annotation_of(const std::vector<Remark>& remarks, std::size_t scene,
                         const Remark* shown) {
  Annotation notes;
  for (const Remark& remark : remarks) {
    if (remark.scene <= scene) notes.signs[remark.mark.ply] = sign_of(remark.mark);
  }
  if (shown == nullptr) return notes;
  notes.better = shown->mark.better;
  notes.line = shown->mark.line;
  notes.replaces_last = shown->mark.kind == bots::MarkKind::missed_win;
  return notes;
}

std::string verdict_of(const Remark& remark) {
  const auto& [ply, kind, better, line] = remark.mark;
  std::string points;
  for (const Point point : line) points += (points.empty() ? "" : " ") + to_string(point);
  const bool black = ply % 2 == 0;
  if (kind == bots::MarkKind::missed_win) return say::missed_win(color_name(black), points);
  if (!better) return say::losing_move(color_name(!black), points);
  return say::losing_move_for(color_name(!black), points, to_string(*better));
}

std::vector<std::string> review_lines(const std::vector<match::Scene>& scenes) {
  const auto position = position_to_review(scenes);
  if (!position) throw BadInput(say::not_analysable());
  std::vector<std::string> lines;
  for (const Remark& remark : remarks_on(scenes, bots::analyse(*position))) {
    const std::size_t ply = remark.mark.ply;
    lines.push_back(say::numbered_mark(ply + 1, remark.move + std::string(sign_of(remark.mark)),
                                       color_name(ply % 2 == 0), verdict_of(remark)));
  }
  if (lines.empty()) lines.push_back(say::no_marks());
  if (assumes_rule(scenes)) lines.push_back(say::rule_assumed());
  return lines;
}

}  // namespace inarow::terminal
