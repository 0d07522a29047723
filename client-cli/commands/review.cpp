#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "common/core/ascii.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/records/read.hpp"
#include "server/review/engine_use.hpp"
#include "server/review/record_review.hpp"

namespace inarow::cli {
namespace {

using review::Judgement;

struct ReviewFlags {
  std::string file;
  std::string player;
  std::optional<int> rating;
  std::optional<int> size;
  std::string encoding;
};

// A player's games of one kind, in the order of the file.
struct ReviewedGames {
  std::vector<review::GameReview> reviews;
  std::vector<std::size_t> numbers;
  std::vector<std::string> opponents;
};

std::string no_such_player(const ReviewFlags& flags, const std::set<std::string>& names) {
  constexpr std::size_t most = 10;
  std::vector<std::string> listed;
  for (const std::string& name : names) {
    if (!name.empty() && listed.size() <= most)
      listed.push_back(listed.size() < most ? excerpt(name) : "...");
  }
  return fmt::format("No game has a player named '{}'. {}", excerpt(flags.player),
                     listed.empty() ? "The file names no players."
                                    : fmt::format("The file has: {}", fmt::join(listed, ", ")));
}

// By the name of the game. One that can't be read or reviewed spoils no other.
std::map<std::string, ReviewedGames> review_file(const ReviewFlags& flags) {
  std::map<std::string, ReviewedGames> kinds;
  std::set<std::string> names;
  bool skipped = false;
  std::size_t without_rule = 0;
  records::ReadOptions options{.name = flags.file == "-" ? "" : flags.file,
                               .size = flags.size,
                               .any_game = true,
                               .encoding = flags.encoding};
  options.on_bad_game = [&](const std::string& fault) {
    fmt::print(stderr, "inarow: skipped: {}\n", printable(fault));
    skipped = true;
  };
  const std::string wanted = lower_case(flags.player);
  const auto add = [&](const records::GameRecord& record, std::size_t number) {
    try {
      const auto players = review::players_in(record);
      const Seat seat = lower_case(players.first) == wanted ? Seat::first : Seat::second;
      if (lower_case(players[seat]) != wanted) return names.insert({players.first, players.second});
      review::GameReview game = review::review_record(record)[seat];
      ReviewedGames& kind = kinds[game.game];
      kind.reviews.push_back(std::move(game));
      kind.numbers.push_back(number);
      kind.opponents.push_back(players[other(seat)]);
      if (record.match_record.empty() && record.rule.empty()) ++without_rule;
    } catch (const BadInput& error) {
      options.on_bad_game(fmt::format("Game {}: {}", number, error.what()));
    }
  };
  auto notes = records::for_each_game(read_file(flags.file, records::max_file_bytes), options, add);
  if (without_rule > 0) notes["a game that states no rule was taken for freestyle"] = without_rule;
  for (const auto& note : notes) fmt::print(stderr, "inarow: note: {}.\n", note.first);
  if (!kinds.empty()) return kinds;
  throw std::runtime_error(
      skipped ? fmt::format("No game of '{}' could be reviewed.", excerpt(flags.player))
              : no_such_player(flags, names));
}

void print_games(const ReviewedGames& games) {
  fmt::print("{:>5}  {:>5}  {:>6}  {:>4}  {:>6}  Against\n", "Game", "Moves", "Judged", "Best",
             "Thrown");
  for (std::size_t i = 0; i < games.reviews.size(); ++i) {
    const review::GameReview& game = games.reviews[i];
    int judged = 0;
    int best = 0;
    for (const review::MoveReview& move : game.moves) {
      if (move.grade.difficulty == 0) continue;
      ++judged;
      if (move.grade.quality == bots::best_quality) ++best;
    }
    fmt::print("{:5}  {:5}  {:6}  {:4}  {:>6}  {}\n", games.numbers[i], game.moves.size(), judged,
               best, game.thrown ? "yes" : "no", excerpt(games.opponents[i]));
  }
}

// As the server would, after each game. Prints the run of games that looks most like an engine's.
Judgement::Verdict print_judgement(const ReviewedGames& games, std::optional<int> rating) {
  const std::size_t count = std::min(games.reviews.size(), review::games_judged);
  std::optional<Judgement> highest;
  std::size_t from = 0;
  for (std::size_t i = 0; i + count <= games.reviews.size(); ++i) {
    Judgement next = review::judge_engine_use(std::span(games.reviews).subspan(i, count), {rating});
    if (highest && next.score <= highest->score) continue;
    highest = std::move(next);
    from = i;
  }
  if (count < games.reviews.size()) {
    fmt::print("\nThe {} in a row that score highest run from game {} to game {}.\n", count,
               games.numbers[from], games.numbers[from + count - 1]);
  }
  fmt::print("\n{:<20}  {:>6}  {:>6}\n", "Signal", "Player", "Usual");
  for (const auto& [name, value, usual] : highest->signals) {
    fmt::print("{:<20}  {:6}  {:6}\n", name, value, usual);
  }
  fmt::print("\nScore: {:.1f}. It takes {} over {} games to be flagged, which is no proof.\n\n",
             highest->score, review::flagging_score, review::games_judged);
  return highest->verdict;
}

int print_review(const ReviewFlags& flags) {
  using enum Judgement::Verdict;
  std::set<Judgement::Verdict> verdicts;
  for (const auto& [name, games] : review_file(flags)) {
    fmt::print("{} at {}\n\n", printable(flags.player), name);
    print_games(games);
    verdicts.insert(print_judgement(games, flags.rating));
  }
  fmt::print("{}\n", verdicts.contains(flagged) ? "flagged"
                     : verdicts.contains(clear) ? "clear"
                                                : "too few games");
  return 0;
}

Run declare_review(CLI::App& app) {
  const auto flags = std::make_shared<ReviewFlags>();
  app.add_option("FILE", flags->file,
                 "Games in any format that 'record convert' reads; - is standard input")
      ->required();
  app.add_option("--player", flags->player, "Whose moves to judge, as the file names them")
      ->required()
      ->type_name("NAME")
      ->check([](const std::string& name) { return name.empty() ? "must not be empty" : ""; });
  add_count(app, "--rating", flags->rating, "The player's rating before these games", 0, 4000);
  add_count(app, "--size", flags->size, "The board, where the file does not state it",
            records::min_size, records::max_size);
  app.add_option("--encoding", flags->encoding, "As for 'record convert'")->type_name("CHARSET");
  app.footer("The last line is 'flagged', 'clear' or 'too few games'. Each exits 0.");
  return [flags] { return print_review(*flags); };
}

const Command review_command{"review", "Look for engine use in a player's games, offline",
                             declare_review};

}  // namespace
}  // namespace inarow::cli
