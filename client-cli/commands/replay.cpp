#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/replay/replay_screen.hpp"
#include "client-cli/terminal/replay/scenes.hpp"
#include "client-cli/terminal/screens/list_screen.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "protocol/codec/encoding.hpp"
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

std::vector<std::string> describe(const records::GameRecord& game, std::size_t number) {
  const bool named = !game.black.empty() || !game.white.empty();
  return {std::to_string(number), named ? say::versus(game.black, game.white) : "",
          game.moves.empty() ? "" : say::move_count(game.moves.size()), game.tag("date")};
}

void report(Visit& visit, const std::vector<std::string>& faults) {
  constexpr std::size_t most = 5;
  for (std::size_t i = 0; i < std::min(faults.size(), most); ++i)
    visit.print(say::game_skipped(faults[i]));
  if (faults.size() > most) visit.print(say::more_skipped(faults.size() - most));
}

}  // namespace

void show_replay(Visit& visit, const std::string& bytes, const Recording& recording) {
  records::ReadOptions options{recording.source, recording.size, recording.game, true};
  // A database is listed first and its games read singly, as all at once may fill the memory.
  std::vector<std::vector<std::string>> rows;
  std::vector<std::size_t> numbers;
  std::vector<std::string> faults;
  options.on_bad_game = [&](const std::string& fault) { faults.push_back(fault); };
  records::GameRecord game;
  records::for_each_game(bytes, options, [&](records::GameRecord next, std::size_t number) {
    rows.push_back(describe(next, number));
    numbers.push_back(number);
    game = std::move(next);
  });
  if (rows.empty()) throw BadInput(faults.at(0));
  report(visit, faults);
  if (rows.size() == 1) {
    terminal::ReplayScreen screen(terminal::scenes_of(game));
    return visit.show(screen);
  }
  const terminal::List list{say::games_in_file(fs::path(recording.source).filename().string()),
                            rows.size(),
                            [&](std::size_t row, terminal::Look) { return rows[row]; }};
  for (std::size_t row = 0;;) {
    terminal::ListScreen picker(list, row);
    visit.show(picker);
    if (!picker.picked()) return;
    row = *picker.picked();
    options.only = numbers[row];
    terminal::ReplayScreen screen(terminal::scenes_of(records::read_games(bytes, options).at(0)));
    visit.show(screen);
  }
}

int replay(const Venue& venue, const Recording& recording) {
  if (!is_link(recording.source)) {
    terminal::require_terminal();
    Visit visit(venue, std::nullopt);
    show_replay(visit, read_file(recording.source, records::max_file_bytes), recording);
    return 0;
  }
  const auto [server, match] = link_in(recording.source, venue);
  terminal::require_terminal();
  Visit visit(venue, server);
  const auto record = visit.fetch_record(match);
  if (!record) throw std::runtime_error(recording.source + ": " + record.error());
  show_replay(visit, *record, recording);
  return 0;
}

}  // namespace inarow::cli
