#include <iostream>

#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/replay/replay_screen.hpp"
#include "client-cli/terminal/replay/scenes.hpp"
#include "client-cli/terminal/screens/list_screen.hpp"
#include "client-cli/terminal/words/analysis.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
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

records::ReadOptions read_options(const Recording& recording) {
  return {.name = recording.source,
          .size = recording.size,
          .only = recording.game,
          .any_game = true,
          .encoding = recording.encoding};
}

std::string players_of(const records::GameRecord& game) {
  return game.black.empty() && game.white.empty() ? "" : say::versus(game.black, game.white);
}

std::vector<std::string> describe(const records::GameRecord& game, std::size_t number) {
  return {std::to_string(number), players_of(game),
          game.moves.empty() ? "" : say::move_count(game.moves.size()), game.tag("date")};
}

void report(Visit& visit, const std::vector<std::string>& faults) {
  constexpr std::size_t most = 5;
  for (std::size_t i = 0; i < std::min(faults.size(), most); ++i)
    visit.print(say::game_skipped(faults[i]));
  if (faults.size() > most) visit.print(say::more_skipped(faults.size() - most));
}

void show_game(Visit& visit, const records::GameRecord& game, bool analysed) {
  terminal::ReplayScreen screen(terminal::scenes_of(game));
  if (analysed) screen.analyse();
  visit.show(screen);
}

// A game that can't be read or analysed spoils no other, but sets the exit code.
int print_analysis(Visit& visit, const std::string& bytes, const Recording& recording) {
  auto options = read_options(recording);
  int code = 0;
  options.on_bad_game = [&](const std::string& fault) {
    std::cerr << printable(say::game_skipped(fault)) << '\n';
    code = 1;
  };
  const auto print = [&](const records::GameRecord& game, std::size_t number) {
    const std::string heading = say::game_heading(number);
    try {
      const auto lines = terminal::review_lines(terminal::scenes_of(game));
      const std::string players = players_of(game);
      visit.print(players.empty() ? heading : say::titled(heading, players));
      for (const std::string& line : lines) visit.print("  " + line);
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

void show_replay(Visit& visit, const std::string& bytes, const Recording& recording) {
  auto options = read_options(recording);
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
    visit.print("inarow: note: " + note + ".");
  }
  if (rows.empty()) throw BadInput(faults.at(0));
  report(visit, faults);
  if (rows.size() == 1) return show_game(visit, game, recording.analyse);
  const terminal::List list{say::games_in_file(fs::path(recording.source).filename().string()),
                            rows.size(),
                            [&](std::size_t row, terminal::Look) { return rows[row]; }};
  for (std::size_t row = 0;;) {
    terminal::ListScreen picker(list, row);
    visit.show(picker);
    if (!picker.picked()) return;
    row = *picker.picked();
    options.only = numbers[row];
    show_game(visit, records::read_games(bytes, options).at(0), recording.analyse);
  }
}

int replay(const Venue& venue, const Recording& recording) {
  const bool linked = is_link(recording.source);
  const auto [server, match] = linked ? link_in(recording.source, venue) : client::Link{};
  if (!recording.analyse) terminal::require_terminal();
  Visit visit(venue, server);
  const Result<std::string, std::string> record =
      linked ? visit.fetch_record(match) : read_file(recording.source, records::max_file_bytes);
  if (!record) throw std::runtime_error(recording.source + ": " + record.error());
  if (recording.analyse) return print_analysis(visit, *record, recording);
  show_replay(visit, *record, recording);
  return 0;
}

}  // namespace inarow::cli
