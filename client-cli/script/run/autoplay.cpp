#include "client-cli/script/run/autoplay.hpp"

#include <climits>

#include "common/match3/hint.hpp"

namespace inarow::script {

Json best_swap(const Field& state, int seat) {
  constexpr std::size_t most_items = 1024;
  const Field board = state["position"]["boards"].items(2).at(seat);
  const auto tiles = match3::parse_board(board["tiles"].text(1, most_items));
  if (!tiles) board["tiles"].reject(tiles.error());
  match3::Position position{*tiles, {tiles->width(), tiles->height()}};
  for (const Point cell : tiles->cells()) {
    const auto layers = board["jelly"].find(to_string(cell));
    if (layers)
      position.jelly[cell] =
          static_cast<std::uint8_t>(layers->integer(0, match3::max_jelly_layers));
  }
  match3::Setup setup;
  const Field terms = state["position"].find("level").value_or(state["options"]);
  if (const auto specials = terms.find("specials")) setup.specials = specials->boolean();
  for (const Field& goal : board["goals"].items(most_items)) {
    const auto color = goal.find("color");
    setup.goals.push_back(
        {.type = goal["type"].one_of(match3::goal_names),
         .color = static_cast<match3::Color>(color ? color->integer(1, match3::max_colors) : 0)});
    position.goals_left.push_back(goal["left"].integer(0, INT_MAX));
  }
  const auto swap = match3::hint(setup, position);
  if (!swap) board["tiles"].reject("has no move");
  return {{"type", "swap"}, {"from", swap->from}, {"to", swap->to}};
}

}  // namespace inarow::script
