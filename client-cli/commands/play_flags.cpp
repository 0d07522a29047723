// The commands that play or show games. They share a file because CLI11 is slow to compile.
#include "client-cli/commands/play_flags.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cmath>
#include <filesystem>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/games/gomoku/descriptor.hpp"
#include "client-cli/games/gomoku/words.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/puzzles.hpp"
#include "common/core/player.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct Flags {
  GlobalFlags global;
  MatchFlags match_flags;
  ReplayFlags replay_flags;
  LeaderboardFlags board;
  PuzzleFlags puzzle_flags;
  EngineFlags engine_flags;
  std::string link;
  std::optional<std::string> player;
  std::size_t games = 20;
};

std::shared_ptr<Flags> add_global_flags(CLI::App& app, bool as_player = true) {
  auto flags = std::make_shared<Flags>();
  add_server_flag(app, flags->global);
  if (as_player) {
    add_profile_flag(app, flags->global);
    add_invitation_flag(app, flags->global);
    app.add_option("--name", flags->global.name, say::flag_name())->type_name("NAME");
  }
  app.add_flag("--ascii", flags->global.ascii, say::flag_ascii())->envname("INAROW_ASCII");
  return flags;
}

void add_pairing(CLI::App& app, MatchFlags& flags) {
  app.add_flag("--quick", flags.quick, say::flag_quick())->excludes("--passcode", "--bot");
  app.add_flag("--seek", flags.seek, say::flag_seek())->excludes("--passcode", "--bot", "--quick");
  const auto challenge = [&flags](const std::string& name) {
    flags.challenged = name;
    flags.seek = true;
  };
  app.add_option_function<std::string>("--challenge", challenge, say::flag_challenge())
      ->type_name("NAME")
      ->excludes("--passcode", "--bot", "--quick", "--seek");
  app.add_flag("--rated", flags.rated, say::flag_rated())->excludes("--bot");
  app.add_flag("--public", flags.listed, say::flag_public());
}

void add_bot(CLI::App& app, MatchFlags& match_flags) {
  add_count(app, "--bot", match_flags.bot, say::flag_bot(), 1, max_bot_level)
      ->type_name("LEVEL")
      ->excludes("--passcode");
}

void add_game_flags(CLI::App& app, const terminal::GameDescriptor& game, MatchFlags& flags) {
  flags.game = &game;
  for (const terminal::GameFlag& flag : game.play.flags) add_game_flag(app, flag, flags.given);
  if (!game.takes_turns) return;
  const std::map<std::string, int> seats{{"first", 0}, {"black", 0}, {"second", 1}, {"white", 1}};
  app.add_option("--seat", flags.seat, say::flag_seat())
      ->transform(CLI::CheckedTransformer(seats, CLI::ignore_case).description(""))
      ->type_name("SEAT");
}

// What CLI11 has no way to declare.
void check_game_flags(const CLI::App& app, const MatchFlags& flags) {
  const auto is_given = [&app](const std::string& name) { return app.count(name) > 0; };
  for (const terminal::GameFlag& flag : flags.game->play.flags) {
    const auto& needs = flag.needs_one_of;
    if (needs.empty() || !is_given(flag.name) || std::ranges::any_of(needs, is_given)) continue;
    throw CLI::RequiresError(flag.name, fmt::format("{}", fmt::join(needs, " or ")));
  }
  if (flags.seat && flags.rated && (flags.quick || flags.seek)) {
    throw CLI::ValidationError("--seat", say::no_seat_when_rated());
  }
}

Run declare_game(CLI::App& app, const terminal::GameDescriptor& game) {
  const auto flags = add_global_flags(app);
  MatchFlags& match = flags->match_flags;
  add_game_flags(app, game, match);
  auto* passcode = app.add_option("--passcode", match.passcode, say::flag_passcode_set());
  if (!game.play.passcode_needs.empty()) passcode->needs(game.play.passcode_needs);
  auto* self = game.takes_turns ? app.add_flag("--self", match.self, say::flag_self()) : nullptr;
  add_bot(app, match);
  add_pairing(app, match);
  if (self != nullptr) self->excludes("--bot", "--quick", "--seek", "--challenge", "--rated");
  for (const terminal::GameFlag& flag : game.play.flags) {
    for (const std::string& other : flag.excludes) {
      app.get_option(flag.name)->excludes(other);
      if (other == "--seek") app.get_option(flag.name)->excludes("--challenge");
    }
  }
  return [&app, flags] {
    check_game_flags(app, flags->match_flags);
    return play(flags->global, flags->match_flags);
  };
}

Run declare_play(CLI::App& app) {
  app.require_subcommand(1);
  std::map<const CLI::App*, Run> runs;
  for (const terminal::GameDescriptor* game : terminal::all_games()) {
    CLI::App* command = app.add_subcommand(std::string(game->name), game->play.about());
    runs[command] = declare_game(*command, *game);
  }
  return [&app, runs] { return runs.at(app.get_subcommands().front())(); };
}

void add_online_flags(CLI::App& app, EngineFlags& flags) {
  auto* online = app.add_option("--online", flags.account, say::flag_online())
                     ->type_name("NAME")
                     ->excludes("--name", "--join", "--rule", "--size", "--opening", "--clock",
                                "--setup", "--seat", "--bot", "--public", "--games");
  app.add_option("--enter", flags.tournament, say::flag_enter())->type_name("LINK")->needs(online);
  add_count(app, "--max-games", flags.slots, say::flag_max_games(), 1, 32)->needs(online);
  app.add_option("--idle-time", flags.idle_seconds, say::flag_idle_time())->needs(online);
}

void add_round_robin_flags(CLI::App& app, EngineFlags& flags) {
  auto* robin = app.add_flag("--round-robin")
                    ->description(say::flag_engine_round_robin())
                    ->excludes("--online", "--name", "--join", "--passcode", "--setup", "--seat",
                               "--bot", "--public", "--games");
  add_count(app, "--cycles", flags.cycles, say::flag_cycles(), 1, 2)->needs(robin);
  app.add_option("--save", flags.save, say::flag_save_games())
      ->type_name("FILE")
      ->needs(robin)
      ->check([](const std::string& file) {
        const auto format = std::filesystem::path(file).extension();
        return format == ".sgf" || format == ".rif" ? "" : say::engine_bad_format();
      });
}

std::vector<std::vector<std::string>> split_engines(const std::vector<std::string>& words) {
  constexpr std::size_t most = 32;
  std::vector<std::vector<std::string>> commands(1);
  for (const std::string& word : words) {
    if (word == "--") commands.emplace_back();
    if (word != "--") commands.back().push_back(word);
  }
  std::erase(commands, std::vector<std::string>());
  if (commands.size() < 2 || commands.size() > most)
    throw CLI::ValidationError("--round-robin", say::engine_needs_rivals(most));
  return commands;
}

Run declare_engine(CLI::App& app) {
  const auto flags = std::make_shared<Flags>();
  EngineFlags& engine_flags = flags->engine_flags;
  add_server_flag(app, flags->global);
  add_invitation_flag(app, flags->global);
  app.add_option("--name", flags->global.name, say::flag_engine_name())->type_name("NAME");
  auto* link =
      app.add_option("--join", engine_flags.link, say::flag_engine_join())->type_name("LINK");
  app.add_option("--passcode", flags->match_flags.passcode, say::flag_engine_passcode());
  add_game_flags(app, terminal::gomoku_descriptor, flags->match_flags);
  app.get_option("--rule")->description(say::flag_engine_rule());
  app.get_option("--opening")->description(say::flag_engine_opening());
  add_bot(app, flags->match_flags);
  app.add_flag("--public", flags->match_flags.listed, say::flag_public());
  link->excludes("--rule", "--size", "--opening", "--clock", "--setup", "--seat", "--bot",
                 "--public");
  add_count(app, "--games", engine_flags.games, say::flag_engine_games(), 1, 100'000);
  add_online_flags(app, engine_flags);
  add_round_robin_flags(app, engine_flags);
  for (auto* time :
       {app.get_option("--idle-time"),
        app.add_option("--move-time", engine_flags.move_seconds, say::flag_move_time()),
        app.add_option("--grace", engine_flags.grace_seconds, say::flag_grace()),
        app.add_option("--start-time", engine_flags.start_seconds, say::flag_start_time())}) {
    time->check(CLI::Range(0.01, 86'400.0).description(""))->type_name("SECONDS");
    // A range lets "nan" through.
    time->check([](const std::string& text) {
      return std::isnan(std::strtod(text.c_str(), nullptr)) ? text + " is not a number" : "";
    });
  }
  app.add_flag("--verbose", engine_flags.verbose, say::flag_engine_verbose());
  // Not a list of positionals, in which CLI11 would split an argument such as "[1,2]".
  app.add_option("COMMAND", engine_flags.command.emplace_back(), say::flag_engine_command())
      ->required();
  app.allow_extras();
  return [&app, flags] {
    const auto rest = app.remaining();
    if (!rest.empty() && rest.front() != "--") throw CLI::ExtrasError({rest.front()});
    auto& command = flags->engine_flags.command;
    if (!rest.empty()) command.insert(command.end(), rest.begin() + 1, rest.end());
    const bool robin = app.count("--round-robin") > 0;
    if (robin) flags->engine_flags.entrants = split_engines(command);
    // There the clock is a stranger's choice, or the server's.
    const bool timed = flags->match_flags.given.value("clock", "none") != "none";
    if (app.count("--online") > 0 || (robin && !timed))
      flags->engine_flags.move_seconds = flags->engine_flags.move_seconds.value_or(5);
    return run_engine(flags->global, flags->match_flags, flags->engine_flags);
  };
}

template <bool AsPlayer>
Run declare_with_link(CLI::App& app) {
  const auto flags = add_global_flags(app);
  app.add_option("LINK", flags->link, say::flag_link())->required();
  app.add_option("--passcode", flags->match_flags.passcode, say::flag_passcode_give());
  return [flags] {
    return open_match(flags->global, flags->link, flags->match_flags.passcode, AsPlayer);
  };
}

template <auto Show>
Run declare_plain(CLI::App& app) {
  return [flags = add_global_flags(app)] { return Show(flags->global); };
}

Run declare_replay(CLI::App& app) {
  const auto flags = add_global_flags(app, false);
  app.add_option("FILE_OR_LINK", flags->replay_flags.source, say::flag_record())->required();
  add_count(app, "--game", flags->replay_flags.game, say::flag_game(), 1, INT32_MAX);
  add_count(app, "--size", flags->replay_flags.size, say::flag_record_size(), 5, 26);
  app.add_option("--encoding", flags->replay_flags.encoding, say::flag_encoding())
      ->type_name("CHARSET");
  app.add_flag("--analyze", flags->replay_flags.analyse, say::flag_analyse());
  return [flags] { return replay(flags->global, flags->replay_flags); };
}

Run declare_leaderboard(CLI::App& app) {
  const auto flags = add_global_flags(app);
  LeaderboardFlags& board = flags->board;
  const auto& pools = terminal::pools();
  const auto others =
      fmt::format("{}", fmt::join(pools.begin() + 1, pools.end() - 1, say::list_comma.text()));
  auto* pool =
      app.add_option("POOL", board.pool, say::flag_pool(pools.front(), others, pools.back()))
          ->transform(CLI::IsMember(pools, CLI::ignore_case).description(""));
  auto* level = app.add_option("--level", board.level, say::flag_level_board())
                    ->type_name("ID")
                    ->excludes(pool);
  app.add_flag("--daily", board.daily, say::flag_daily_board())->excludes(pool, level);
  app.add_option("--day", board.day, say::flag_day())->type_name("DAY")->excludes(pool, level);
  return [flags] { return leaderboard(flags->global, flags->board); };
}

Run declare_puzzle(CLI::App& app) {
  const auto flags = add_global_flags(app);
  PuzzleFlags& first = flags->puzzle_flags;
  std::vector<std::string> rules;
  for (const terminal::Term& rule : say::rules) rules.emplace_back(rule.word);
  auto* id = app.add_option("ID", first.id, say::puzzle::flag_id());
  auto* rule = app.add_option("--rule", first.rule, say::flag_rule())
                   ->transform(CLI::IsMember(rules, CLI::ignore_case).description(""))
                   ->type_name("RULE")
                   ->excludes(id);
  auto* daily = app.add_flag("--daily", first.daily, say::puzzle::flag_daily())->excludes(id);
  app.add_flag("--missed", first.missed, say::puzzle::flag_missed())->excludes(id, rule, daily);
  return [flags] { return puzzle(flags->global, flags->puzzle_flags); };
}

Run declare_profile(CLI::App& app) {
  const auto flags = add_global_flags(app);
  app.add_option("NAME", flags->player, say::flag_player());
  add_count(app, "--games", flags->games, say::flag_games(), 1, 100'000);
  return [flags] { return profile(flags->global, flags->player, flags->games); };
}

const Command engine_command{"engine", say::about_engine.text(), declare_engine};
const Command lobby_command{"lobby", say::about_lobby.text(), declare_plain<lobby>};
const Command leaderboard_command{"leaderboard", say::about_leaderboard.text(),
                                  declare_leaderboard};
const Command profile_command{"profile", say::about_profile.text(), declare_profile};
const Command play_command{"play", say::about_play.text(), declare_play};
const Command join_command{"join", say::about_join.text(), declare_with_link<true>};
const Command watch_command{"watch", say::about_watch.text(), declare_with_link<false>};
const Command resume_command{"resume", say::about_resume.text(), declare_plain<resume>};
const Command levels_command{"levels", say::about_levels.text(), declare_plain<levels>};
const Command puzzle_command{"puzzle", say::puzzle::about.text(), declare_puzzle};
const Command replay_command{"replay", say::about_replay.text(), declare_replay};

}  // namespace
}  // namespace inarow::cli
