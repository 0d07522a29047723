#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "common/core/text.hpp"
#include "protocol/codec/field.hpp"
#include "protocol/codec/record_format.hpp"
#include "protocol/records/formats/json_tree.hpp"
#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/formats/source.hpp"
#include "protocol/records/formats/words.hpp"
#include "protocol/records/json_record.hpp"
#include "protocol/records/main_line.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t max_entries = 100'000;
constexpr std::size_t max_events = 100;

std::vector<Field> items_of(const Field& object, std::string_view name) {
  const auto list = object.find(name);
  return list ? list->items(max_moves) : std::vector<Field>{};
}

std::optional<Point> move_in(const Field& field) {
  return field.json() == "pass" ? std::nullopt : std::optional(field.point());
}

std::string option_in(const std::optional<Field>& field, std::span<const Title> titles) {
  if (!field) return "";
  std::vector<std::string_view> known;
  for (const Title& title : titles) {
    if (field->json() == title.option) return std::string(title.option);
    known.push_back(title.option);
  }
  field->reject(fmt::format("must be one of: {}", fmt::join(known, ", ")));
}

void check_kind(const Field& record) {
  if (!record.has("format") || record["format"].json() != record_format) {
    throw BadInput(R"(This JSON is not a game record: it lacks "format":"inarow-record".)");
  }
  if (record["version"].json() != 1) record["version"].reject("must be 1: no other can be read");
  if (const auto game = text_of(record["game"]); game != "gomoku") {
    throw BadInput(fmt::format("This is a record of '{}', not of five in a row.", excerpt(game)));
  }
}

void read_moves(const Field& options, const Field& position, GameRecord& game) {
  for (const Field& move : position["moves"].items(max_moves)) {
    const auto at = move_in(move);
    const auto objection = objection_to(at, game);
    if (!objection.empty()) move.reject("can't be played: " + objection);
    game.moves.push_back({at});
  }
  for (const Field& move : items_of(options, "setup")) {
    if (game.setup == game.moves.size() || game.moves[game.setup++].at != move_in(move)) {
      move.reject("must be the same in 'position.moves'");
    }
  }
}

void read_players(const Field& record, GameRecord& game) {
  if (const auto colors = record["position"].find("colors")) {
    const auto both = colors->items(2);
    if (both.size() != 2 || both[0].one_of(color_names) == both[1].one_of(color_names)) {
      colors->reject("must name both colours");
    }
    const Color first = both[0].one_of(color_names);
    if (!game.choices.empty() && first != game.first_seat) {
      colors->reject("must follow from the colour choices");
    }
    game.first_seat = first;
  }
  const auto seats = record.find("seats");
  Seat seat = Seat::first;
  for (const Field& holder : seats ? seats->items(2) : std::vector<Field>{}) {
    const auto player = holder.find("player");
    const auto name = player ? player->find("name") : std::nullopt;
    if (name) game.name_of(game.color_of(seat)) = text_of(*name);
    seat = other(seat);
  }
  if (const auto result = record.find("result")) {
    auto& outcome = game.result.emplace();
    if (const auto winner = result->find("winner")) outcome.winner = game.color_of(winner->seat());
    if (const auto reason = result->find("reason")) outcome.reason = text_of(*reason);
    if (outcome.reason == "unknown") outcome.reason.clear();
  }
}

std::string seconds_in(const Field& field) {
  return fmt::format("{}", std::chrono::duration<double>(field.millis()).count());
}

void read_clock(const Field& clock, GameRecord& game) {
  if (const auto initial = clock.find("initial_ms"))
    game.set_tag("time_limit", seconds_in(*initial));
  if (const auto increment = clock.find("increment_ms"); increment && increment->json() != 0) {
    game.set_tag("overtime", seconds_in(*increment) + " fischer");
  }
  if (const auto move = clock.find("move_ms")) {
    game.set_tag("overtime", seconds_in(*move) + " seconds a move");
  }
  if (const auto days = clock.find("days")) {
    game.set_tag("overtime", fmt::format("{} days a move", days->integer(1, 365)));
  }
}

// A `played` event, and how long its seat took.
struct Step {
  Seat seat;
  Field action;
  Millis time;
};

const std::string& type_of(const Field& object) { return object["type"].text(1, 40); }

Millis downtime_in(const Field& clock) {
  const auto adjustment = clock.find("adjustment");
  return adjustment ? (*adjustment)["downtime_ms"].millis() : Millis{0};
}

std::vector<Step> standing_steps(const Field& log) {
  std::vector<Step> steps;
  Millis turn_began{0};
  for (const Field& entry : log.items(max_entries)) {
    const Millis at = entry["at"].millis();
    const auto action = entry.find("action");
    const bool resumed = action && (action->json().is_object() ? type_of(*action) == "resume"
                                                               : action->json() == "resume");
    for (const Field& event : entry["events"].items(max_events)) {
      const auto& type = type_of(event);
      if (type == "played") {
        steps.push_back(
            {event["seat"].seat(), event["event"], std::max(at - turn_began, Millis{0})});
      } else if (type == "took_back") {
        const int keep = event["keep"].integer(0, static_cast<int>(steps.size()));
        steps.erase(steps.begin() + keep, steps.end());
      } else if (type != "started" && type != "created") {
        if (type == "clock" && resumed) turn_began = std::min(at, turn_began + downtime_in(event));
        continue;
      }
      turn_began = at;
    }
  }
  return steps;
}

// Adds what only a server's log tells to a game whose moves are known: their times, the colour
// choices and the candidates, all as they stood after any takebacks. Throws BadInput if the log
// is malformed or leads to other moves.
void read_match_log(const Field& log, GameRecord& game) {
  std::size_t made = game.setup;
  // Choosing or proposing is part of the thought that goes into that seat's next stone.
  PerSeat<Millis> spent;
  for (const Step& step : standing_steps(log)) {
    const auto& type = type_of(step.action);
    spent[step.seat] += step.time;
    if (type == "choose") {
      game.choose({made, step.seat, step.action["color"].one_of(color_names)});
    } else if (type == "propose") {
      game.candidates.push_back(step.action["at"].point());
      if (!game.contains(game.candidates.back())) step.action["at"].reject("is off the board");
    } else if (type == "place" || type == "keep" || type == "pass") {
      const auto at = type == "pass" ? std::nullopt : std::optional(step.action["at"].point());
      if (made == game.moves.size() || game.moves[made].at != at) {
        step.action.reject("is not the next of 'position.moves'");
      }
      if (type == "keep") std::erase(game.candidates, *at);
      // White picks the fifth stone, but it is Black's move.
      const Seat owner = type == "keep" ? other(step.seat) : step.seat;
      game.moves[made++].time = std::exchange(spent[owner], Millis{0});
    }
  }
  if (made != game.moves.size()) log.reject("has fewer moves than 'position.moves'");
}

void read_match(const Field& record, GameRecord& game) {
  constexpr Millis year_10000{253'402'300'800'000};
  read_match_log(record["log"], game);
  if (const auto id = record.find("match")) game.set_tag("game", text_of(*id));
  if (const auto created = record.find("created_at")) {
    game.set_tag("date", inarow::to_string(day_of(Instant{created->millis({}, year_10000)})));
  }
  game.match_record = to_text(record.json());
}

// The moves that a list such as `times_ms` runs beside.
std::vector<Field> beside_moves(const Field& record, std::string_view name, std::size_t moves) {
  auto items = items_of(record, name);
  if (!items.empty() && items.size() != moves)
    record[name].reject("must have an item for each move");
  return items;
}

void read_imported(const Field& record, GameRecord& game) {
  const auto times = beside_moves(record, "times_ms", game.moves.size());
  const auto comments = beside_moves(record, "comments", game.moves.size());
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    if (!times.empty() && !times[i].json().is_null()) game.moves[i].time = times[i].millis();
    if (!comments.empty()) game.moves[i].comment = text_of(comments[i]);
  }
  for (const Field& choice : items_of(record, "choices")) {
    const auto least = static_cast<int>(game.choices.empty() ? 0 : game.choices.back().after);
    const int after = choice["after"].integer(least, static_cast<int>(game.moves.size()));
    game.choose({static_cast<std::size_t>(after), choice["seat"].seat(),
                 choice["color"].one_of(color_names)});
  }
  for (const Field& candidate : items_of(record, "candidates")) {
    game.candidates.push_back(candidate.point());
    if (!game.contains(game.candidates.back())) candidate.reject("is off the board");
  }
  if (const auto tags = record.find("tags")) {
    if (!tags->json().is_object()) tags->reject("must be an object");
    for (const auto& tag : tags->json().items()) {
      const auto key = clean_text(tag.key());
      if (key.empty() || key.find(':') != key.npos) tags->reject("must have names, with no ':'");
      const std::string path = "tags." + excerpt(key);
      game.set_tag(key, text_of(Field(tag.value(), path.c_str())));
    }
  }
}

void read_tree(const Field& nodes, GameRecord& game) {
  GameRecord told{game.size};
  const auto objection = set_tree(told, tree_from_json(nodes, game));
  if (!objection.empty()) nodes.reject("has a main line that can't be played: " + objection);
  if (told.moves != game.moves || told.setup != game.setup ||
      told.tag("comment") != game.tag("comment")) {
    nodes.reject("must have the record's set-up, moves, times and comments as its main line");
  }
  game.tree = std::move(told.tree);
}

}  // namespace

GameRecord game_from_json(const Json& record) {
  const Field root(record);
  check_kind(root);
  GameRecord game;
  const Field options = root["options"];
  if (const auto size = options.find("size")) game.size = size->integer(min_size, max_size);
  game.rule = option_in(options.find("rule"), rule_titles);
  game.opening = option_in(options.find("opening"), opening_titles);
  if (const auto clock = options.find("clock")) read_clock(*clock, game);
  read_moves(options, root["position"], game);
  if (root.find("log")) {
    read_match(root, game);
  } else {
    read_imported(root, game);
    if (const auto nodes = root.find("tree")) read_tree(*nodes, game);
  }
  read_players(root, game);
  return game;
}

}  // namespace inarow::records
