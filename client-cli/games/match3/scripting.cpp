#include "client-cli/games/match3/descriptor.hpp"
#include "client-cli/games/match3/position.hpp"
#include "common/match3/hint.hpp"

namespace inarow::terminal {
namespace {

void set_up_tiles(Json& options, const Diagram& diagram) {
  if (diagram.begin()->first != Point{}) {
    throw BadInput("A match-3 position is a whole board, with a1 at the bottom left.");
  }
  const Point top_right = diagram.rbegin()->first;
  std::string tiles;
  for (int row = top_right.row; row >= 0; --row) {
    for (int column = 0; column <= top_right.column; ++column) {
      tiles += diagram.at({column, row}) + (column < top_right.column ? ' ' : '/');
    }
  }
  tiles.pop_back();
  options["tiles"] = tiles;
}

Field board_of_seat(const Field& position, int seat) {
  const auto boards = position["boards"].items(2);
  if (seat >= std::ssize(boards)) throw BadInput(fmt::format("There is no seat {}.", seat));
  return boards[seat];
}

Diagram tiles_in(const Field& position, int seat) {
  const auto tiles = board_of_seat(position, seat).find("tiles");
  if (!tiles) throw BadInput(fmt::format("The board of seat {} is hidden, or not dealt.", seat));
  return read_tiles(*tiles);
}

// What the server would hint. Asking for it would cost the game its place on a leaderboard.
std::optional<Json> best_swap(const Field& state, int seat, bool to_the_end) {
  constexpr std::size_t most_items = 1024;
  const Field board = board_of_seat(state["position"], seat);
  if (to_the_end && !board.find("moves_left"))
    throw BadInput("This board is endless: give a number.");
  if (to_the_end && board["done"].boolean()) return std::nullopt;
  if (!board.find("tiles")) throw BadInput("This board has not been dealt.");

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
  return Json{{"type", "swap"}, {"from", swap->from}, {"to", swap->to}};
}

}  // namespace

ScriptSupport match3_script_support() {
  return {.verbs = {{"swap", {"from", "to"}}},
          .is_cell = [](std::string_view text) { return match3::parse_tile(text).has_value(); },
          .set_up = set_up_tiles,
          .board = tiles_in,
          .autoplay = best_swap};
}

}  // namespace inarow::terminal
