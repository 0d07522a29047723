#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/file.hpp"
#include "protocol/records/read.hpp"
#include "server/bots/gomoku/shape.hpp"
#include "server/bots/gomoku/solver.hpp"

namespace inarow::cli {
namespace {

struct SolveFlags {
  std::string file;
  std::string rule;
  int ms = 1000;
  std::optional<int> size;
  std::string encoding;
};

// Every stone is set up, since a problem lists its stones in an order that need not be a game's.
gomoku::Position last_position(const records::GameRecord& game, const std::string& given_rule) {
  if (game.size < gomoku::min_size || game.size > gomoku::max_size) {
    throw BadInput(fmt::format("The rules here cover boards of {} to {} points a side.",
                               gomoku::min_size, gomoku::max_size));
  }
  const auto rule = gomoku::rule_names.find(given_rule.empty() ? game.rule : given_rule);
  if (!rule) {
    throw BadInput(fmt::format("The record does not state its rule. Give --rule, one of: {}.",
                               fmt::join(gomoku::rule_names.all, ", ")));
  }
  gomoku::Settings settings{*rule, game.size};
  for (const records::Move& move : game.moves) settings.setup.push_back(move.at);
  gomoku::Position position(settings);
  for (std::size_t i = 0; i < game.moves.size(); ++i) {
    const gomoku::Move move = game.moves[i].at;
    const gomoku::Color color = records::color_at(i);
    if (move && !winning_line(position.board(), *move, color, *rule).empty()) {
      throw BadInput(fmt::format("The game is over: {} has five in a row through {}.",
                                 gomoku::color_names.of(color), to_string(*move)));
    }
  }
  return position;
}

std::string verdict_on(const gomoku::Position& position, std::chrono::milliseconds limit) {
  using Steady = std::chrono::steady_clock;
  // Built first, or the first game would have less time than the others.
  static_cast<void>(bots::Shapes::under(position.settings().rule));
  const bots::Solution solution = bots::solve(
      position, {.time_is_up = [until = Steady::now() + limit] { return Steady::now() >= until; }});
  std::string verdict(bots::outcome_names.of(solution.outcome));
  if (solution.outcome != bots::Outcome::win) return verdict;
  for (const gomoku::Move move : solution.line) verdict += ' ' + (move ? to_string(*move) : "pass");
  return verdict;
}

int print_verdicts(const SolveFlags& flags) {
  int exit_code = 0;
  records::ReadOptions options{
      .name = flags.file == "-" ? "" : flags.file, .size = flags.size, .encoding = flags.encoding};
  // A bad game has its line too, so that the lines stay in step with the games.
  options.on_bad_game = [&](const std::string& fault) {
    fmt::print("unknown\n");
    fmt::print(stderr, "inarow: {}\n", printable(fault));
    exit_code = 1;
  };
  const auto print = [&](const records::GameRecord& game, std::size_t number) {
    try {
      fmt::print("{}\n",
                 verdict_on(last_position(game, flags.rule), std::chrono::milliseconds(flags.ms)));
    } catch (const BadInput& error) {
      options.on_bad_game(fmt::format("Game {}: {}", number, error.what()));
    }
    std::fflush(stdout);
  };
  const auto notes =
      records::for_each_game(read_file(flags.file, records::max_file_bytes), options, print);
  for (const auto& note : notes) fmt::print(stderr, "inarow: note: {}.\n", note.first);
  return exit_code;
}

Run declare_solve(CLI::App& app) {
  const auto flags = std::make_shared<SolveFlags>();
  const auto& rules = gomoku::rule_names.all;
  app.add_option("FILE", flags->file,
                 "Games in any format that 'record convert' reads; - is standard input")
      ->required();
  app.add_option("--rule", flags->rule,
                 fmt::format("In place of the record's: {}", fmt::join(rules, ", ")))
      ->check(CLI::IsMember(std::vector<std::string>(rules.begin(), rules.end())).description(""))
      ->type_name("RULE");
  add_count(app, "--ms", flags->ms, "The time for each game, in milliseconds", 1, 3'600'000)
      ->capture_default_str();
  add_count(app, "--size", flags->size, "The board, where the file does not state it",
            gomoku::min_size, gomoku::max_size);
  app.add_option("--encoding", flags->encoding, "As for 'record convert'")->type_name("CHARSET");
  app.footer(
      "Prints a line for each game, about the side to move: 'win' and the moves to its five,\n"
      "'loss' or 'unknown'. Exits 1 if a game could not be judged.");
  return [flags] { return print_verdicts(*flags); };
}

const Command solve_command{"solve", "Prove a forced win in each game's last position, offline",
                            declare_solve};

}  // namespace
}  // namespace inarow::cli
