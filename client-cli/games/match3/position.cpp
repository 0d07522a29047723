#include "client-cli/games/match3/position.hpp"

#include <algorithm>
#include <climits>
#include <sstream>

#include "client-cli/terminal/words/phrase.hpp"

namespace inarow::terminal {
namespace {

constexpr int max_tiles_across = 26;

std::int64_t amount(const Field& field) { return field.integer64(0, Field::max_exact); }

TileBoard read_board(const Field& field) {
  TileBoard board{.score = amount(field["score"]), .done = field["done"].boolean()};
  if (const auto tiles = field.find("tiles")) board.tiles = read_tiles(*tiles);
  if (const auto jelly = field.find("jelly")) read_jelly(*jelly, board.jelly);
  if (const auto moves = field.find("moves_left")) board.moves_left = moves->integer(0, INT_MAX);
  if (const auto stars = field.find("stars")) board.stars = stars->integer(0, 3);
  for (const Field& goal : items_in(field, "goals")) {
    const auto color = goal.find("color");
    board.goals.push_back({goal["type"].text(0, max_state_items), color ? color->integer(1, 9) : 0,
                           amount(goal["target"]), amount(goal["left"])});
  }
  return board;
}

}  // namespace

Tiles read_tiles(const Field& text) {
  const std::string& all = text.text(0, max_state_items);
  Tiles tiles;
  std::istringstream rows(all);
  int row = static_cast<int>(std::ranges::count(all, '/'));
  for (std::string line; std::getline(rows, line, '/'); --row) {
    std::istringstream words(line);
    int column = 0;
    for (std::string tile; words >> tile; ++column) tiles[{column, row}] = tile;
  }
  return tiles;
}

void read_jelly(const Field& layers, std::map<Point, int>& jelly) {
  for (const auto& entry : layers.json().items()) {
    const auto cell = parse_point(entry.key());
    if (!cell) layers.reject("must be keyed by cells");
    if ((jelly[*cell] = layers[entry.key()].integer(0, 9)) == 0) jelly.erase(*cell);
  }
}

Level read_level(const Field& field) {
  const auto own = locale().language == Language::chinese ? field["name"].find("zh") : std::nullopt;
  Level level{field["id"].text(1, max_state_items),
              own.value_or(field["name"]["en"]).text(0, max_state_items)};
  for (const Field& goal : field["goals"].items(max_state_items)) {
    const std::string& type = goal["type"].text(0, max_state_items);
    if (std::ranges::count(level.goals, type) == 0) level.goals.push_back(type);
  }
  for (const Field& score : field["stars"].items(2)) level.star_scores.push_back(amount(score));
  if (const auto best = field.find("best")) {
    level.best_score = amount((*best)["score"]);
    level.best_stars = (*best)["stars"].integer(0, 3);
  }
  return level;
}

Match3Position read_match3(const Field& state) {
  const Field field = state["position"];
  Match3Position position{
      {field["width"].integer(1, max_tiles_across), field["height"].integer(1, max_tiles_across)}};
  if (const auto level = field.find("level")) position.level = read_level(*level);
  if (const auto daily = field.find("daily"))
    position.day = (*daily)["day"].text(1, max_state_items);
  if (const auto hash = field.find("commitment"))
    position.commitments.push_back(hash->text(0, max_state_items));
  if (const auto second = field.find("second"))
    position.commitments.push_back((*second)["commitment"].text(0, max_state_items));
  const auto options = state.find("options");
  if (const auto limit = options ? options->find("time_limit_ms") : std::nullopt) {
    position.time_limit = limit->millis();
  }
  Seat seat = Seat::first;
  for (const Field& board : field["boards"].items(2)) {
    position.boards[std::exchange(seat, Seat::second)] = read_board(board);
  }
  return position;
}

}  // namespace inarow::terminal
