#include "server/games/match3/wire.hpp"

#include <algorithm>
#include <span>

#include "common/match3/deal.hpp"

namespace inarow::match3 {
namespace {

constexpr std::size_t max_tiles_bytes = 2048;

// Members are written in the order of their names, as a Json value has them.

void write_members(JsonWriter& json, const Swapped& swapped) {
  json.member("from", swapped.swap.from).member("moves_left", swapped.moves_left);
  json.member("to", swapped.swap.to).member("type", "swap");
}

void write_members(JsonWriter& json, const Cleared& wave) {
  Effect strongest{};
  for (const Blast& blast : wave.fired) strongest = std::max(strongest, blast.effect);
  json.member("cause", wave.fired.empty() ? "match" : effect_names.of(strongest));
  json.member("cells", wave.cells).key("fired").open('[');
  for (const Blast& blast : wave.fired) {
    json.open('{').member("at", blast.at).member("effect", effect_names.of(blast.effect));
    json.close('}');
  }
  json.close(']');
  if (!wave.goals_left.empty()) json.member("goals_left", wave.goals_left);
  if (!wave.jelly.empty()) {
    json.key("jelly").open('{');
    for (const Cleared::Layers& layers : wave.jelly) json.member(to_string(layers.at), layers.left);
    json.close('}');
  }
  json.member("points", wave.points).member("step", wave.step);
  json.member("type", "clear").member("wave", wave.wave);
}

void write_members(JsonWriter& json, const Placed& placed) {
  json.member("at", placed.at).member("tile", to_string(placed.tile)).member("type", "special");
}

void write_members(JsonWriter& json, const Fell& fell) {
  json.key("moves").open('[');
  for (const Fell::Drop& drop : fell.drops) json.value(std::array{drop.from, drop.to});
  json.close(']').member("type", "fall");
}

void write_members(JsonWriter& json, const Spawned& spawned) {
  json.key("tiles").open('{');
  for (const Placed& placed : spawned.tiles)
    json.member(to_string(placed.at), to_string(placed.tile));
  json.close('}').member("type", "spawn");
}

void write_members(JsonWriter& json, const Shuffled& shuffled) {
  json.member("tiles", shuffled.tiles).member("type", "shuffle");
}

void write_members(JsonWriter& json, const SpareMoveSpent& spent) {
  json.member("moves_left", spent.moves_left).member("type", "bonus");
}

void write_streams(JsonWriter& json, const Position& position) {
  const Cursors& cursors = position.cursors;
  json.open('{').member("bonus", cursors.bonus);
  json.member("refill", std::span(cursors.refill).first(position.board.width()));
  json.member("shuffle", cursors.shuffle).close('}');
}

Json jelly_json(const Jelly& jelly) {
  Json layers = Json::object();
  for (const Point cell : jelly.where([](int count) { return count > 0; }))
    layers[to_string(cell)] = int{jelly[cell]};
  return layers;
}

void write_board(JsonWriter& json, const Setup& setup, const Position& position) {
  json.open('{').member("done", is_done(setup, position)).key("goals").open('[');
  for (std::size_t i = 0; i < setup.goals.size(); ++i)
    json.open('{')
        .members(goal_json(setup.goals[i]))
        .member("left", position.goals_left[i])
        .close('}');
  json.close(']').member("jelly", jelly_json(position.jelly));
  json.member("moves_left", position.moves_left).member("score", position.score);
  json.member("stars", stars_of(setup, position)).member("tiles", to_string(position.board));
  json.close('}');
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

Json streams_json(const Position& position) {
  std::string text;
  JsonWriter json(text);
  write_streams(json, position);
  return parse_json(text);
}

Json board_json(const Setup& setup, const Position& position, bool shown) {
  if (!shown) {
    Json json{{"done", is_done(setup, position)},
              {"moves_left", or_null(position.moves_left)},
              {"score", position.score}};
    for (const char* hidden : {"tiles", "goals", "jelly", "stars"}) json[hidden] = nullptr;
    return json;
  }
  std::string text;
  JsonWriter json(text);
  write_board(json, setup, position);
  return parse_json(text);
}

void diff_boards(wire::Ops& ops, const std::string& path, const Setup& setup,
                 const Position& before, const Position& after, bool shown) {
  const auto update = [&](const std::string& member, const auto& old, const auto& now) {
    if (old != now) ops.replace(path + member, now);
  };
  update("done", is_done(setup, before), is_done(setup, after));
  for (std::size_t i = 0; shown && i < setup.goals.size(); ++i)
    update("goals/" + std::to_string(i) + "/left", before.goals_left[i], after.goals_left[i]);
  if (shown && before.jelly != after.jelly)
    ops.diff(path + "jelly", jelly_json(before.jelly), jelly_json(after.jelly));
  update("moves_left", before.moves_left, after.moves_left);
  update("score", before.score, after.score);
  if (!shown) return;
  update("stars", stars_of(setup, before), stars_of(setup, after));
  if (before.board != after.board) ops.replace(path + "tiles", to_string(after.board));
}

games::Event event_of(const Setup& setup, Turn turn) {
  constexpr std::size_t usual_bytes = 2047;
  std::string text;
  text.reserve(usual_bytes);
  JsonWriter json(text);
  // Members sort by name, so a forged record first differs in its events, where the story is.
  json.open('{').key("events").open('[');
  for (const Event& event : turn.events) {
    std::visit([&json](const auto& each) { write_members(json.open('{'), each); }, event);
    json.close('}');
  }
  write_board(json.close(']').key("resting"), setup, turn.position);
  write_streams(json.key("streams"), turn.position);
  json.close('}');
  return {std::move(text), std::move(turn.position)};
}

std::string events_in(const games::Event& event) {
  const std::string_view text = event.text();
  if (text.empty()) return to_text(event.field()["events"].json());
  const std::size_t start = text.find('[');
  return std::string(text.substr(start, text.rfind(R"(,"resting":)") - start));
}

Swap swap_in(const games::Event& event) {
  const Json json = event.json();
  const Field events = Field(json, "event")["events"];
  if (!events.json().is_array() || events.json().empty()) events.reject("must begin with a swap");
  const Field first(events.json().front(), "swap");
  return {first["from"].point(), first["to"].point()};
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
