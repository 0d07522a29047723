#include <iostream>

#include "client-cli/commands/match_loop.hpp"
#include "client-cli/commands/puzzle.hpp"
#include "client-cli/games/gomoku/imported_scenes.hpp"
#include "client-cli/screens/replay/replay_screen.hpp"
#include "client-cli/terminal/ui/list_screen.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "common/core/text.hpp"
#include "protocol/records/read.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;
namespace fs = std::filesystem;

constexpr std::size_t least_id_length = 16;

// A long word that is no file may be a match id, but "games/one.sgf" is a missing file.
bool is_link(const std::string& source) {
  std::error_code ignored;
  if (source == "-" || fs::exists(source, ignored)) return false;
  const bool like_id =
      source.size() >= least_id_length && source.find_first_of("./") == source.npos;
  return like_id || source.find(':') != source.npos;
}

records::ReadOptions read_options(const ReplayFlags& replay_flags) {
  return {.name = replay_flags.source,
          .size = replay_flags.size,
          .only = replay_flags.game,
          .any_game = true,
          .encoding = replay_flags.encoding};
}

std::string players_of(const records::GameRecord& game) {
  return game.black.empty() && game.white.empty() ? "" : say::versus(game.black, game.white);
}

std::vector<std::string> describe(const records::GameRecord& game, std::size_t number) {
  return {std::to_string(number), players_of(game),
          game.moves.empty() ? "" : say::move_count(game.moves.size()), game.tag("date")};
}

void report(Context& context, const std::vector<std::string>& faults) {
  constexpr std::size_t most = 5;
  for (std::size_t i = 0; i < std::min(faults.size(), most); ++i)
    context.print(say::game_skipped(faults[i]));
  if (faults.size() > most) context.print(say::more_skipped(faults.size() - most));
}

std::vector<match::Scene> scenes_of(const records::GameRecord& game) {
  if (game.match_record.empty()) return terminal::imported_scenes(game);
  return match::replay(parse_json(game.match_record));
}

void show_game(Context& context, records::GameRecord game, bool analysed,
               const std::string& match = "") {
  auto screen = game.match_record.empty() ? terminal::ReplayScreen(std::move(game))
                                          : terminal::ReplayScreen(scenes_of(game));
  if (analysed) screen.analyse();
  if (!match.empty()) screen.offer_puzzles();
  context.show(screen);
  while (const auto ply = screen.take_puzzle()) {
    try {
      show_puzzles(context, {{"match", match}, {"ply", *ply}});
    } catch (const Declined& declined) {
      screen.tell(declined.what());
    }
    context.show(screen);
  }
}

// A game that can't be read or analysed spoils no other, but sets the exit code.
int print_analysis(Context& context, const std::string& bytes, const ReplayFlags& replay_flags) {
  auto options = read_options(replay_flags);
  int code = 0;
  options.on_bad_game = [&](const std::string& fault) {
    std::cerr << printable(say::game_skipped(fault)) << '\n';
    code = 1;
  };
  const auto print = [&](const records::GameRecord& game, std::size_t number) {
    const std::string heading = say::game_heading(number);
    try {
      const auto lines = terminal::review_lines(scenes_of(game));
      const std::string players = players_of(game);
      context.print(players.empty() ? heading : say::titled(heading, players));
      for (const std::string& line : lines) context.print("  " + line);
    } catch (const BadInput& error) {
      options.on_bad_game(heading + ": " + error.what());
    }
  };
  for (const auto& [note, games] : records::for_each_game(bytes, options, print)) {
    std::cerr << "inarow: note: " << note << ".\n";
  }
  return code;
}

}  // namespace

void show_replay(Context& context, const std::string& bytes, const ReplayFlags& replay_flags,
                 const std::string& match) {
  auto options = read_options(replay_flags);
  // A database is listed first and its games read singly, as all at once may fill the memory.
  std::vector<std::vector<std::string>> rows;
  std::vector<std::size_t> numbers;
  std::vector<std::string> faults;
  options.on_bad_game = [&](const std::string& fault) { faults.push_back(fault); };
  records::GameRecord game;
  const auto add_row = [&](records::GameRecord next, std::size_t number) {
    rows.push_back(describe(next, number));
    numbers.push_back(number);
    game = std::move(next);
  };
  for (const auto& [note, games] : records::for_each_game(bytes, options, add_row)) {
    context.print("inarow: note: " + note + ".");
  }
  if (rows.empty()) throw BadInput(faults.at(0));
  report(context, faults);
  if (rows.size() == 1) return show_game(context, std::move(game), replay_flags.analyse, match);
  const terminal::List list{say::games_in_file(fs::path(replay_flags.source).filename().string()),
                            rows.size(),
                            [&](std::size_t row, terminal::Look) { return rows[row]; }};
  for (std::size_t row = 0;;) {
    terminal::ListScreen picker(list, row);
    context.show(picker);
    if (!picker.picked()) return;
    row = *picker.picked();
    options.only = numbers[row];
    show_game(context, records::read_games(bytes, options).at(0), replay_flags.analyse);
  }
}

int replay(const GlobalFlags& global, const ReplayFlags& replay_flags) {
  const bool pasted = records::is_pasted_game(replay_flags.source);
  const bool linked = !pasted && is_link(replay_flags.source);
  const auto [server, match] = linked ? link_in(replay_flags.source, global) : client::Link{};
  if (!replay_flags.analyse) terminal::require_terminal();
  Context context(global, server);
  const Result<std::string, std::string> record =
      linked ? context.fetch_record(match) : records::read_source(replay_flags.source);
  if (!record) throw std::runtime_error(replay_flags.source + ": " + record.error());
  if (replay_flags.analyse) return print_analysis(context, *record, replay_flags);
  show_replay(context, *record, replay_flags);
  return 0;
}

}  // namespace inarow::cli
