// What people may do to a study.

#include <fmt/format.h>

#include <numeric>

#include "common/gomoku/arrangement.hpp"
#include "protocol/records/formats/json_tree.hpp"
#include "protocol/records/json_record.hpp"
#include "protocol/records/main_line.hpp"
#include "server/games/gomoku/gomoku_view.hpp"
#include "server/study/study.hpp"

namespace inarow::study {
namespace {

using wire::EditCommand;

constexpr std::size_t most_asking = 100;
constexpr std::size_t mark_bytes = 40;

auto too_large(std::string_view limit, std::size_t most) {
  return forbid("too_large", fmt::format("A study can have at most {} {}.", most, limit));
}

OrRefusal<Events> check_growth(const Study& study, std::size_t node, Json event) {
  if (study.nodes.size() >= max_nodes) return too_large("moves", max_nodes);
  if (study.path_to(node).size() >= max_depth) return too_large("moves in a line", max_depth);
  return Events{std::move(event)};
}

OrRefusal<Events> play(const Study& study, std::size_t node, gomoku::Move move, Json event) {
  const gomoku::Position position = study.position_at(node);
  for (const std::size_t child : study.nodes[node].children) {
    const auto& known = study.nodes[child].move;
    if (known && known->at == move && known->color == position.next_stone())
      return Events{{{"type", "go"}, {"node", child}}};
  }
  if (!five_in(position).empty()) return refuse(Code::not_playing, "There is a five on the board.");
  if (move) {
    const auto verdict = judge(position, position.turn(), gomoku::place(*move));
    if (!verdict) return fail(games::explain(verdict.error(), position, gomoku::place(*move)));
  }
  event["color"] = gomoku::color_names.of(position.next_stone());
  return check_growth(study, node, std::move(event));
}

OrRefusal<Events> edit_node(const Study& study, EditCommand command, Json event) {
  using enum EditCommand;
  const auto node = event.at("node").get<std::size_t>();
  const auto at = event.contains("at") ? std::optional(Field(event)["at"].point()) : std::nullopt;
  if (study.path_to(node).empty()) return fail(no_such_node());
  if (at && !study.source.contains(*at))
    return refuse(Code::off_board, "That point is off the board.");
  if (command == place || command == pass) return play(study, node, at, std::move(event));
  if (command == set_up) {
    std::size_t stones = 0;
    for (const std::size_t step : study.path_to(node)) stones += study.nodes[step].setup.size();
    if (stones >= max_line_setup) return too_large("set-up stones in a line", max_line_setup);
  }
  if (command == set_up || command == turn) return check_growth(study, node, std::move(event));
  if (command == cut && node == 0) return refuse(Code::bad_request, "The start can't be cut.");
  if (command == go && node == study.cursor) return Events{};
  return Events{std::move(event)};
}

}  // namespace

Refusal no_such_node() { return {Code::stale, "That move is no longer in the study."}; }

OrRefusal<Json> created(records::GameRecord game) {
  if (game.size < gomoku::min_size || game.size > gomoku::max_size) {
    return refuse(Code::bad_request,
                  fmt::format("A study's board has {} to {} lines, and this has {}.",
                              gomoku::min_size, gomoku::max_size, game.size));
  }
  const records::GameTree tree = records::tree_of(game);
  if (tree.size() > max_nodes) return too_large("moves", max_nodes);
  std::vector<std::size_t> depths;
  std::vector<std::size_t> set_up;  // On the way to each node.
  std::size_t points = 0;
  for (const records::TreeNode& node : tree.nodes()) {
    set_up.push_back(node.setup.size() + (set_up.empty() ? 0 : set_up[node.parent]));
    if (set_up.back() > max_line_setup) return too_large("set-up stones in a line", max_line_setup);
    points += node.setup.size() + node.marks.size();
    if (points > max_points) return too_large("set-up stones and marks", max_points);
    depths.push_back(depths.empty() ? 1 : depths[node.parent] + 1);
    if (depths.back() > max_depth) return too_large("moves in a line", max_depth);
    const auto add = [](std::size_t sum, const auto& mark) {
      return sum + mark_bytes + mark.text.size();
    };
    if (std::accumulate(node.marks.begin(), node.marks.end(), node.comment.size(), add) >
        max_node_bytes)
      return too_large("bytes of notes on one move", max_node_bytes);
  }
  game.tree = {};
  return Json{{"type", "created"},
              {"source", records::imported_record(game)},
              {"tree", records::tree_json(tree)}};
}

OrRefusal<Events> edit(const Study& study, const Player& player, const wire::Edit& command) {
  using enum EditCommand;
  Json event = command.fields;
  event["type"] = wire::edit_command_names.of(command.command);
  if (command.command == ask) {
    if (study.asking.contains(player.id) == (event.at("asking") == true)) return Events{};
    if (study.asking.size() >= most_asking && event.at("asking") == true)
      return too_large("people who ask for the stones", most_asking);
    event["player"] = player.id;
    return Events{std::move(event)};
  }
  const bool holds = study.holder == player.id || study.holder == everybody;
  if (player.id != study.owner && (command.command >= rule || !holds))
    return forbid("not_owner", "Only the study's owner can do that.");
  if (command.command < rule) return edit_node(study, command.command, std::move(event));
  if (command.command == save && !player.account)
    return forbid("account_needed", "It takes an account to save a study. Register, or log in.");
  if (const auto to = event.value("player", "");
      !to.empty() && to != everybody && to != study.holder && !study.asking.contains(to))
    return refuse(Code::not_found, "That player has not asked for the stones.");
  return Events{std::move(event)};
}

}  // namespace inarow::study
