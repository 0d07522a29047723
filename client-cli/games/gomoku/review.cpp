#include "client-cli/games/gomoku/review.hpp"

#include <algorithm>
#include "client-cli/games/gomoku/steps.hpp"
#include "client-cli/games/gomoku/words.hpp"

namespace inarow::terminal {
namespace {

GomokuPosition gomoku_in(const match::Scene& scene) {
  return read_gomoku(Field(scene.state, "state"));
}

std::optional<gomoku::Position> position_to_review(const std::vector<match::Scene>& scenes) {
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

std::string verdict_of(const bots::Mark& mark) {
  const auto& [ply, kind, better, line, proved] = mark;
  std::string points;
  for (const Point point : line) points += (points.empty() ? "" : " ") + to_string(point);
  const bool black = ply % 2 == 0;
  if (kind == bots::MarkKind::missed_win) return say::missed_win(color_name(black), points);
  if (!better) return say::losing_move(color_name(!black), points);
  return say::losing_move_for(color_name(!black), points, to_string(*better));
}

}  // namespace

std::optional<Review> review_gomoku(const std::vector<match::Scene>& scenes) {
  const auto position = position_to_review(scenes);
  if (!position) return std::nullopt;
  return Review{[&scenes, position] { return remarks_on(scenes, bots::analyse(*position)); },
                gomoku::rule_names.find(gomoku_in(scenes.back()).rule) ? "" : say::rule_assumed()};
}

std::vector<Remark> remarks_on(const std::vector<match::Scene>& scenes,
                               const std::vector<bots::Mark>& marks) {
  const auto moves_in = [&](std::size_t scene) -> const Json& {
    return scenes[scene].state.at("position").at("moves");
  };
  std::vector<Remark> remarks;
  for (const bots::Mark& mark : marks) {
    // From the end: before a takeback, other moves had the same number.
    std::size_t scene = scenes.size() - 1;
    while (scene > 0 && moves_in(scene - 1).size() > mark.ply) --scene;
    const bool missed = mark.kind == bots::MarkKind::missed_win;
    const bool lost = std::ranges::any_of(marks, [&](const bots::Mark& each) {
      return each.ply == mark.ply && each.kind == bots::MarkKind::losing_move;
    });
    remarks.push_back(
        {.scene = scene,
         .ply = mark.ply,
         .move = moves_in(scene).at(mark.ply).get<std::string>(),
         .sign = lost ? "??" : "?",
         .mover = color_name(mark.ply % 2 == 0),
         .verdict = verdict_of(mark),
         .shown = {.better = mark.better, .line = mark.line, .replaces_last = missed}});
  }
  return remarks;
}

}  // namespace inarow::terminal
