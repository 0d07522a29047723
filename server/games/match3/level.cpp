#include "server/games/match3/level.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "common/match3/deal.hpp"
#include "server/games/match3/wire.hpp"

namespace inarow::match3 {
namespace {

// Lower than for a custom board, because each spare move of a level is a cascade to send.
constexpr int max_level_moves = 100;
constexpr std::size_t max_goals = 6;
constexpr std::size_t max_id_length = 40;
constexpr std::size_t max_name_bytes = 120;
constexpr std::size_t max_row_bytes = 100;

using Drawing = Grid<std::uint8_t>;

// A picture of the board: a string a row, top first, with a dot or a digit for each cell.
Drawing read_drawing(const std::optional<Field>& field, const Board& board, int most) {
  Drawing drawing(board.width(), board.height());
  if (!field) return drawing;
  const auto rows = field->items(max_side);
  if (std::ssize(rows) != board.height()) {
    field->reject(fmt::format("has {} rows, but the height is {}", rows.size(), board.height()));
  }
  int row = board.height();
  for (const Field& line : rows) {
    std::string marks = line.text(0, max_row_bytes);
    std::erase_if(marks, [](char mark) { return mark == ' ' || mark == '\t'; });
    if (marks.find_first_not_of(std::string_view(".0123").substr(0, 2 + most)) != marks.npos) {
      line.reject(fmt::format("must hold only dots and the digits 1 to {}", most));
    }
    if (std::ssize(marks) != board.width()) {
      line.reject(fmt::format("has {} cells, but the width is {}", marks.size(), board.width()));
    }
    --row;
    for (int column = 0; column < board.width(); ++column) {
      if (marks[column] == '.') continue;
      drawing[{column, row}] = static_cast<std::uint8_t>(marks[column] - '0');
    }
  }
  return drawing;
}

void read_layout(const Field& file, Setup& setup) {
  setup.jelly = read_drawing(file.find("jelly"), setup.layout, max_jelly_layers);
  const Drawing hits = read_drawing(file.find("blockers"), setup.layout, max_blocker_hits);
  for (const Point cell : hits.cells()) {
    if (hits[cell] > 0) setup.layout[cell] = blocker(hits[cell]);
  }
  if (const auto blockers = file.find("blockers")) require_room(setup.layout, *blockers);
}

Goal read_goal(const Field& field, const Setup& setup) {
  Goal goal{field["type"].one_of(goal_names)};
  switch (goal.type) {
    case GoalType::score:
      field.allow_only({"type", "target"});
      goal.target = field["target"].integer(1, max_target);
      break;
    case GoalType::collect:
      field.allow_only({"type", "color", "target"});
      goal.color = color(field["color"].integer(1, setup.colors));
      goal.target = field["target"].integer(1, max_target);
      break;
    case GoalType::jelly:
      field.allow_only({"type"});
      for (const Point cell : setup.jelly.cells()) goal.target += setup.jelly[cell];
      break;
    case GoalType::blockers:
      field.allow_only({"type"});
      goal.target = setup.layout.where(is_blocker).size();
      break;
  }
  if (goal.target == 0) {
    field.reject(fmt::format("asks for {}, but the level has none", goal_names.of(goal.type)));
  }
  return goal;
}

void read_goals(const Field& file, Setup& setup) {
  const auto goals = file.find("goals");
  for (const Field& field : goals ? goals->items(max_goals) : std::vector<Field>{}) {
    const Goal goal = read_goal(field, setup);
    for (const Goal& earlier : setup.goals) {
      if (earlier.type == goal.type && earlier.color == goal.color) field.reject("repeats a goal");
    }
    setup.goals.push_back(goal);
  }
}

void read_stars(const Field& file, Setup& setup) {
  if (setup.goals.empty()) {
    const auto stars = file.find("stars");
    if (stars && stars->json() != Json::array()) stars->reject("needs goals to be won");
    return;
  }
  const Field stars = file["stars"];
  for (const Field& score : stars.items(2)) setup.stars.push_back(score.integer(1, max_target));
  if (setup.stars.size() != 2 || setup.stars[0] >= setup.stars[1]) {
    stars.reject("must be two rising scores, for the second star and the third");
  }
}

std::string read_words(const Field& field) {
  const std::string& text = field.text(1, max_name_bytes);
  if (printable(text) != text) field.reject("must be one line of text");
  return text;
}

Json read_name(const Field& name) {
  if (name.json().is_string()) return {{"en", read_words(name)}, {"zh", read_words(name)}};
  name.allow_only({"en", "zh"});
  return {{"en", read_words(name["en"])}, {"zh", read_words(name.find("zh").value_or(name["en"]))}};
}

}  // namespace

Level read_level(const Field& file) {
  file.allow_only({"id", "name", "width", "height", "colors", "specials", "moves", "goals", "stars",
                   "jelly", "blockers", "$schema"});
  Level level{read_level_id(file["id"]), read_settings(file, max_level_moves), {}, file.json()};
  Setup& setup = level.setup;
  setup.on_goals = OnGoals::spend_spare_moves;
  read_layout(file, setup);
  read_goals(file, setup);
  read_stars(file, setup);

  level.summary = settings_json(setup);
  level.summary["id"] = level.id;
  level.summary["name"] = read_name(file["name"]);
  level.summary["stars"] = setup.stars;
  Json& goals = level.summary["goals"] = Json::array();
  for (const Goal& goal : setup.goals) goals.push_back(goal_json(goal));
  return level;
}

std::string read_level_id(const Field& id) {
  if (id.json().is_number()) return std::to_string(id.integer64(0, Field::max_exact));
  const std::string& text = id.text(1, max_id_length);
  const auto fits = [](char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '-' ||
           c == '_';
  };
  if (!std::all_of(text.begin(), text.end(), fits)) {
    id.reject("must hold only ASCII letters, digits, '-' and '_'");
  }
  return text;
}

Setup read_settings(const Field& object, int most_moves) {
  const auto number = [&](std::string_view name, int least, int most, int usual) {
    const auto field = object.find(name);
    return field ? field->integer(least, most) : usual;
  };
  const int width = number("width", min_side, max_side, 8);
  const int height = number("height", min_side, max_side, 8);
  Setup setup{Board(width, height), Jelly(width, height)};
  setup.colors = number("colors", min_colors, max_colors, setup.colors);
  if (const auto specials = object.find("specials")) setup.specials = specials->boolean();
  const bool endless = object.has("moves") && !object.find("moves");
  if (!endless) setup.moves = number("moves", 1, most_moves, 20);
  return setup;
}

Json settings_json(const Setup& setup) {
  return {{"width", setup.layout.width()},
          {"height", setup.layout.height()},
          {"colors", setup.colors},
          {"specials", setup.specials},
          {"moves", or_null(setup.moves)}};
}

void require_room(const Board& board, const Field& source) {
  if (!has_room(board)) source.reject("must leave four cells side by side free of blockers");
}

}  // namespace inarow::match3
