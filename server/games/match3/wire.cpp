#include "server/games/match3/wire.hpp"

#include <algorithm>
#include <span>

#include "common/match3/deal.hpp"

namespace inarow::match3 {
namespace {

constexpr std::size_t max_tiles_bytes = 2048;

// Not an initialiser list, which copies each member once more.
Json event_of_type(const char* type) {
  Json json;
  json["type"] = type;
  return json;
}

Json event_json(const Swapped& swapped) {
  Json json = event_of_type("swap");
  json["from"] = swapped.swap.from;
  json["to"] = swapped.swap.to;
  json["moves_left"] = or_null(swapped.moves_left);
  return json;
}

Json event_json(const Cleared& wave) {
  Json json = event_of_type("clear");
  json["step"] = wave.step;
  json["wave"] = wave.wave;
  json["points"] = wave.points;
  Json& cells = json["cells"] = Json::array();
  for (const Point cell : wave.cells) cells.emplace_back(cell);
  Json& fired = json["fired"] = Json::array();
  Effect strongest{};
  for (const Blast& blast : wave.fired) {
    fired.push_back({{"at", blast.at}, {"effect", effect_names.of(blast.effect)}});
    strongest = std::max(strongest, blast.effect);
  }
  json["cause"] = wave.fired.empty() ? "match" : effect_names.of(strongest);
  for (const Cleared::Layers& layers : wave.jelly)
    json["jelly"][to_string(layers.at)] = layers.left;
  if (!wave.goals_left.empty()) json["goals_left"] = wave.goals_left;
  return json;
}

Json event_json(const Placed& placed) {
  Json json = event_of_type("special");
  json["at"] = placed.at;
  json["tile"] = to_string(placed.tile);
  return json;
}

Json event_json(const Fell& fell) {
  Json json = event_of_type("fall");
  Json& moves = json["moves"];
  for (const Fell::Drop& drop : fell.drops) moves.emplace_back(std::array{drop.from, drop.to});
  return json;
}

Json event_json(const Spawned& spawned) {
  Json json = event_of_type("spawn");
  Json& tiles = json["tiles"];
  for (const Placed& placed : spawned.tiles) tiles[to_string(placed.at)] = to_string(placed.tile);
  return json;
}

Json event_json(const Shuffled& shuffled) {
  Json json = event_of_type("shuffle");
  json["tiles"] = shuffled.tiles;
  return json;
}

Json event_json(const SpareMoveSpent& spent) {
  Json json = event_of_type("bonus");
  json["moves_left"] = spent.moves_left;
  return json;
}

Jelly read_jelly(const Field& field, const Board& board) {
  Jelly jelly(board.width(), board.height());
  if (!field.json().is_object()) field.reject("must be an object");
  for (const auto& member : field.json().items()) {
    const auto cell = parse_point(member.key());
    if (!cell || !board.contains(*cell)) field.reject("must name only cells of the board");
    jelly[*cell] = static_cast<std::uint8_t>(field[member.key()].integer(1, max_jelly_layers));
  }
  return jelly;
}

Cursors read_cursors(const Field& field, int width) {
  const auto read = [](const Field& count) {
    return static_cast<std::uint32_t>(count.integer64(0, UINT32_MAX));
  };
  Cursors cursors{{}, read(field["shuffle"]), read(field["bonus"])};
  const auto columns = field["refill"].items(max_side);
  if (std::ssize(columns) != width) field["refill"].reject("must have a count for each column");
  std::transform(columns.begin(), columns.end(), cursors.refill.begin(), read);
  return cursors;
}

}  // namespace

Json goal_json(const Goal& goal) {
  Json json;
  json["type"] = goal_names.of(goal.type);
  json["target"] = goal.target;
  if (goal.type == GoalType::collect) json["color"] = number_of(goal.color);
  return json;
}

Json events_json(const Events& events) {
  Json list = Json::array();
  for (const Event& event : events) {
    list.push_back(std::visit([](const auto& each) { return event_json(each); }, event));
  }
  return list;
}

Json streams_json(const Position& position) {
  const Cursors& cursors = position.cursors;
  Json json;
  json["refill"] = std::span(cursors.refill).first(position.board.width());
  json["shuffle"] = cursors.shuffle;
  json["bonus"] = cursors.bonus;
  return json;
}

Json hidden_board_json(const Setup& setup, const Position& position) {
  Json json;
  json["score"] = position.score;
  json["moves_left"] = or_null(position.moves_left);
  json["done"] = is_done(setup, position);
  for (const char* hidden : {"tiles", "goals", "jelly", "stars"}) json[hidden] = nullptr;
  return json;
}

Json board_json(const Setup& setup, const Position& position) {
  Json json = hidden_board_json(setup, position);
  json["tiles"] = to_string(position.board);
  json["stars"] = stars_of(setup, position);
  Json& goals = json["goals"] = Json::array();
  for (std::size_t i = 0; i < setup.goals.size(); ++i) {
    goals.emplace_back(goal_json(setup.goals[i]))["left"] = position.goals_left[i];
  }
  Json& jelly = json["jelly"] = Json::object();
  for (const Point cell : position.jelly.cells()) {
    if (position.jelly[cell] > 0) jelly[to_string(cell)] = int{position.jelly[cell]};
  }
  return json;
}

Board read_tiles(const Field& tiles) {
  const auto board = parse_board(tiles.text(0, max_tiles_bytes));
  if (!board) tiles.reject(board.error());
  return *board;
}

Position read_position(const Setup& setup, const Field& board, const Field& streams) {
  Position position{read_tiles(board["tiles"])};
  if (position.board.cells() != setup.layout.cells() || !has_room(position.board)) {
    board["tiles"].reject("does not fit this match's board");
  }
  position.jelly = read_jelly(board["jelly"], position.board);
  position.score = board["score"].integer64(0, Field::max_exact);
  if (setup.moves) position.moves_left = board["moves_left"].integer(0, *setup.moves);
  const auto goals = board["goals"].items(setup.goals.size());
  if (goals.size() != setup.goals.size()) board["goals"].reject("must list all the goals");
  for (std::size_t i = 0; i < goals.size(); ++i) {
    position.goals_left.push_back(goals[i]["left"].integer(0, setup.goals[i].target));
  }
  position.cursors = read_cursors(streams, position.board.width());
  return position;
}

}  // namespace inarow::match3
