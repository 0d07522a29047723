// Game files of every format and encoding, as `inarow record convert` reads and writes them.
#include <algorithm>
#include <set>

#include "common/core/text.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/json.hpp"
#include "protocol/records/main_line.hpp"
#include "protocol/records/read.hpp"
#include "protocol/records/write.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace inarow::fuzz {
namespace {

using records::Format;
using records::GameRecord;

constexpr std::array all_formats{Format::moves, Format::psq, Format::sgf, Format::rif,
                                 Format::json};

void require_clean(std::string text) {
  std::erase(text, '\n');
  require(printable(text) == text, "a record's texts have no control characters", text);
}

std::set<std::tuple<int, int, records::Color>> stones_of(const GameRecord& game) {
  std::set<std::tuple<int, int, records::Color>> stones;
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    if (const auto at = game.moves[i].at) stones.emplace(at->column, at->row, records::color_at(i));
  }
  return stones;
}

void require_sound_tree(const GameRecord& game) {
  if (game.tree.empty()) return;
  for (const auto& node : game.tree.nodes()) {
    require_clean(node.comment);
    require(!node.move || game.contains(node.move->at.value_or(Point{})), "a move is on the board");
    for (const auto& stone : node.setup)
      require(game.contains(stone.at), "a stone is on the board");
    for (const auto& mark : node.marks) {
      require(game.contains(mark.at), "a mark is on the board");
      require_clean(mark.text);
    }
  }
  GameRecord again = game;
  require(set_tree(again, game.tree).empty() && again == game, "the moves are the main line");
}

// SGF orders the nodes in its own way, drops empty ones, and reads the comment "5ms" as a time.
std::multiset<std::string> contents_of(const records::GameTree& tree) {
  std::multiset<std::string> contents;
  for (const auto& node : tree.nodes()) {
    if (node.move && node.move->at) contents.insert(to_string(*node.move->at));
    if (!node.comment.empty() && !node.comment.ends_with("ms")) contents.insert(node.comment);
    for (const auto& stone : node.setup) contents.insert(to_string(stone.at));
    for (const auto& mark : node.marks) contents.insert(to_string(mark.at) + mark.text);
  }
  return contents;
}

void require_sound(const GameRecord& game) {
  require_sound_tree(game);
  std::set<std::pair<int, int>> taken;
  for (const auto& move : game.moves) {
    require_clean(move.comment);
    if (!move.at) continue;
    require(game.contains(*move.at), "every stone is on the board");
    require(taken.emplace(move.at->column, move.at->row).second, "no point is played twice");
  }
  require(game.setup <= game.moves.size(), "the set-up is part of the moves");
  require_clean(game.black + game.white);
  for (const auto& [key, text] : game.tags) require_clean(key + text);
}

void require_round_trip(const GameRecord& game, Format format) {
  const auto text = records::write_game(game, format);
  if (!text) return require_readable(text.error());
  if (format == Format::moves && game.moves.empty()) return;
  std::vector<GameRecord> games;
  try {
    games = records::read_games(*text, {.size = game.size});
  } catch (const BadInput& error) {
    require(false, "what we write can be read", *text + error.what());
  }
  require(games.size() == 1, "one game is written as one", *text);
  const GameRecord& back = games.front();
  require(back.size == game.size && stones_of(back) == stones_of(game), "no stone is lost", *text);
  const auto played = static_cast<std::ptrdiff_t>(game.moves.size() - game.setup);
  require(std::ssize(back.moves) >= played &&
              std::equal(game.moves.end() - played, game.moves.end(), back.moves.end() - played,
                         [](const auto& one, const auto& two) { return one.at == two.at; }),
          "the moves keep their order", *text);
  if (format == Format::sgf && !game.tree.empty()) {
    require(contents_of(tree_of(back)) == contents_of(game.tree), "SGF keeps the tree", *text);
  }
  if (format == Format::json) require(back == game, "JSON loses nothing", *text);
}

}  // namespace

bool run_records(std::string_view input) {
  const std::string text = Decoder().decode(input);
  require(to_text(text) == Json(text).dump(), "decoded text is UTF-8");
  std::vector<GameRecord> games;
  try {
    games = records::read_games(input, {.on_bad_game = require_readable});
  } catch (const BadInput& error) {
    require_readable(error.what());
  }
  for (const GameRecord& game : games) require_sound(game);
  if (games.empty()) return false;
  for (const Format format : all_formats) require_round_trip(games.back(), format);
  return true;
}

Inputs example_records() {
  Inputs files;
  for (const std::string& record : example_match_records()) {
    if (parse_json(record).at("game") != "gomoku") continue;
    const GameRecord game = records::read_games(record).front();
    for (const Format format : all_formats) {
      const auto text = records::write_game(game, format);
      if (text && !game.moves.empty()) files.push_back(*text);
    }
  }
  return files;
}

}  // namespace inarow::fuzz
