#include "server/games/match3/options.hpp"

#include <fmt/core.h>

#include "common/match3/lines.hpp"
#include "server/games/match3/level.hpp"
#include "server/games/match3/wire.hpp"

namespace inarow::match3 {
namespace {

using namespace std::chrono_literals;

constexpr int max_moves = 1000;
constexpr std::size_t max_seed_bytes = 64;

void refuse_board_options(const Field& field, std::string_view complaint) {
  for (const char* name : {"width", "height", "colors", "specials", "target", "seed", "tiles"}) {
    if (const auto option = field.find(name)) option->reject(complaint);
  }
  // Even as null, which asks for endless play.
  if (field.has("moves")) field["moves"].reject(complaint);
}

void take_tiles(const Field& field, const Field& tiles, Setup& setup) {
  const Board board = read_tiles(tiles);
  if (const auto groups = find_groups(board); !groups.empty()) {
    tiles.reject(fmt::format("has a line standing at {}", to_string(groups.front().cells.front())));
  }
  require_room(board, tiles);
  const auto require_side = [&](std::string_view name, int side) {
    const auto given = field.find(name);
    if (given && given->json() != side)
      given->reject(fmt::format("must be {}, as in 'tiles'", side));
  };
  require_side("width", board.width());
  require_side("height", board.height());
  for (const Point cell : board.cells()) {
    const int number = number_of(board[cell].color);
    if (number > setup.colors && field.find("colors")) {
      tiles.reject(fmt::format("has colour {} at {}, but 'colors' is {}", number, to_string(cell),
                               setup.colors));
    }
    setup.colors = std::max(setup.colors, number);
  }
  setup.layout = board;
  setup.jelly = Jelly(board.width(), board.height());
}

void read_custom_board(const Field& field, Options& options) {
  Setup& setup = options.setup;
  setup = read_settings(field, max_moves);
  const auto tiles = field.find("tiles");
  if (tiles) take_tiles(field, *tiles, setup);
  const auto target = field.find("target");
  if (target) setup.goals.push_back({GoalType::score, target->integer(1, max_target)});
  if (const auto seed = field.find("seed")) options.seed = seed->text(1, max_seed_bytes);

  options.filled.update(settings_json(setup));
  options.filled["target"] = target ? target->json() : Json();
  options.filled["seed"] = or_null(options.seed);
  options.filled["tiles"] = tiles ? Json(to_string(setup.layout)) : Json();
}

}  // namespace

Options read_options(const Field& field, Mode usual_mode) {
  field.allow_only({"mode", "level", "width", "height", "colors", "specials", "moves", "target",
                    "seed", "tiles", "time_limit_ms"});
  Options options;
  const auto mode = field.find("mode");
  options.mode = mode ? mode->one_of(mode_names) : usual_mode;
  options.filled["mode"] = mode_names.of(options.mode);

  const auto limit = field.find("time_limit_ms");
  if (options.mode == Mode::duel) {
    options.time_limit = limit ? limit->millis(10s, 1h) : Millis{5min};
    options.filled["time_limit_ms"] = options.time_limit->count();
  } else if (limit) {
    limit->reject("is for duels only");
  }

  const auto level = field.find("level");
  if (options.mode == Mode::daily) {
    constexpr std::string_view complaint = "can't be set in a daily, which is the same for all";
    if (level) level->reject(complaint);
    refuse_board_options(field, complaint);
    options.setup = {Board(8, 8), Jelly(8, 8), 6, true, 20};
  } else if (level) {
    refuse_board_options(field, "can't be set with a level, which has its own board");
    options.level = read_level_id(*level);
    options.filled["level"] = *options.level;
  } else {
    read_custom_board(field, options);
  }
  return options;
}

}  // namespace inarow::match3
