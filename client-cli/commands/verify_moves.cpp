#include "client-cli/commands/verify_moves.hpp"

#include <fmt/format.h>

#include "protocol/records/json_record.hpp"
#include "server/games/gomoku/gomoku_view.hpp"

namespace inarow::cli {
namespace {

using namespace gomoku;

std::optional<std::string> check_result(const records::GameRecord& game, const Position& position) {
  if (!game.result) return std::nullopt;
  const auto& ending = position.ending();
  if (!ending) {
    if (game.result->reason != "five") return std::nullopt;
    return "The result says five in a row, but the moves make none.";
  }
  const auto winner = ending->finish == Finish::five
                          ? std::optional(opposite(position.next_stone()))
                          : std::nullopt;
  if (game.result->winner == winner) return std::nullopt;
  return fmt::format("The result is not what the moves give: {}.",
                     winner ? fmt::format("{} wins", color_names.of(*winner)) : "a draw");
}

}  // namespace

std::optional<std::string> find_discrepancy_in_moves(const Json& record,
                                                     const std::string& default_rule) {
  const records::GameRecord game = records::game_from_json(record);
  if (game.size < min_size || game.size > max_size) {
    throw BadInput(
        fmt::format("The rules here cover boards of {} to {} points a side.", min_size, max_size));
  }
  const auto rule = rule_names.find(game.rule.empty() ? default_rule : game.rule);
  if (!rule) {
    throw BadInput(fmt::format("The record does not state its rule. Give --rule, one of: {}.",
                               fmt::join(rule_names.all, ", ")));
  }
  Settings settings{*rule, game.size};
  for (std::size_t i = 0; i < game.setup; ++i) settings.setup.push_back(game.moves[i].at);
  Position position(std::move(settings));
  for (std::size_t i = game.setup; i < game.moves.size(); ++i) {
    const Action action = game.moves[i].at ? place(*game.moves[i].at) : pass();
    auto verdict = judge(position, position.turn(), action);
    // Other servers allow passes where ours does not, and a pass can't make a result false.
    if (!verdict && verdict.error() == Illegal::wrong_step) verdict = std::nullopt;
    if (!verdict) {
      return fmt::format("Move {}: {}", i + 1,
                         games::explain(verdict.error(), position, action).message);
    }
    position.record(action, std::move(*verdict));
  }
  return check_result(game, position);
}

}  // namespace inarow::cli
