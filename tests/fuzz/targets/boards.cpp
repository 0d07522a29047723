// Match-3 boards, as a client's tiles string and as an operator's level file. Both are then played.
#include "common/match3/board.hpp"
#include "protocol/codec/encoding.hpp"
#include "server/games/match3/level.hpp"
#include "tests/fuzz/targets/table.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {
namespace {

void play_by_hints(games::Spec spec) {
  Table table(std::move(spec));
  table.follow_hint();
  table.follow_hint();
  table.finish();
}

}  // namespace

bool run_tiles(std::string_view input) {
  const auto board = match3::parse_board(input);
  if (!board) {
    require_readable(board.error());
    return false;
  }
  require(match3::parse_board(to_string(*board)) == board, "a board reads back as it was written");
  auto spec = plan("match3", {{"tiles", input}, {"seed", "fuzz"}});
  if (spec) {
    play_by_hints(std::move(*spec));
  } else {
    require_readable(spec.error().message);
  }
  return true;
}

bool run_levels(std::string_view input) {
  match3::Level level;
  try {
    const Json file = parse_json(Decoder().decode(input));
    level = match3::read_level(Field(file));
  } catch (const BadInput& error) {
    require_readable(error.what());
    return false;
  }
  auto spec = plan("match3", {{"level", "classic"}}).value();
  spec.options["level"] = level.id;
  spec.sealed["level"] = level.definition;
  play_by_hints(std::move(spec));
  return true;
}

Inputs example_tiles() {
  Inputs boards;
  for (const std::string& text : example_match_records()) {
    const Json record = parse_json(text);
    if (record.at("game") != "match3") continue;
    boards.push_back(record.at("position").at("boards").at(0).at("tiles").get<std::string>());
  }
  return boards;
}

Inputs example_levels() {
  Inputs levels = files_in("server/games/match3/levels", ".json");
  // On one line, which is what the mutator takes for a value.
  for (std::string& level : levels) level = to_text(parse_json(level));
  return levels;
}

}  // namespace inarow::fuzz
