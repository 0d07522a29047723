// The commands that play or show games. They share a file because CLI11 is slow to compile.
#include "client-cli/commands/play_flags.hpp"

#include <CLI/CLI.hpp>
#include <cmath>

#include "client-cli/commands/command.hpp"
#include "client-cli/commands/venue_flags.hpp"
#include "client-cli/terminal/lobby/terms.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/fair_play.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "common/core/player.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct Flags {
  Venue venue;
  Order order;
  Recording recording;
  Ranking ranking;
  Booking booking;
  std::string link;
  std::optional<std::string> player;
  std::size_t games = 20;
};

std::shared_ptr<Flags> add_venue(CLI::App& app, bool as_player = true) {
  auto flags = std::make_shared<Flags>();
  add_server_flag(app, flags->venue);
  if (as_player) {
    add_profile_flag(app, flags->venue);
    app.add_option("--name", flags->venue.name, say::flag_name())->type_name("NAME");
  }
  app.add_flag("--ascii", flags->venue.ascii, say::flag_ascii())->envname("INAROW_ASCII");
  return flags;
}

// `lonely` are the flags of games that are not against a stranger.
void add_pairing(CLI::App& app, Order& order, std::initializer_list<const char*> lonely) {
  auto* quick = app.add_flag("--quick", order.quick, say::flag_quick())->excludes("--passcode");
  auto* seek =
      app.add_flag("--seek", order.seek, say::flag_seek())->excludes("--passcode", "--quick");
  auto* rated = app.add_flag("--rated", order.rated, say::flag_rated());
  app.add_flag("--public", order.listed, say::flag_public());
  for (const char* flag : lonely) {
    for (auto* option : {quick, seek, rated}) option->excludes(flag);
  }
}

CLI::Option* add_number(CLI::App& app, Order& order, const std::string& option, std::string help) {
  return app.add_option("--" + option, order.numbers[option], std::move(help))->type_name("N");
}

CLI::Option* add_text(CLI::App& app, Order& order, const std::string& option, std::string help) {
  return app.add_option("--" + option, order.texts[option], std::move(help))->type_name("TEXT");
}

CLI::Option* add_bot(CLI::App& app, Order& order) {
  return app.add_option("--bot", order.bot, say::flag_bot())
      ->check(CLI::Range(1, max_bot_level).description(""))
      ->type_name("LEVEL")
      ->excludes("--passcode");
}

void add_gomoku_terms(CLI::App& app, Order& order) {
  order.game = "gomoku";
  add_text(app, order, "rule", say::flag_rule());
  add_number(app, order, "size", say::flag_size());
  add_text(app, order, "opening", say::flag_opening());
  app.add_option("--clock", order.clock, say::flag_clock());
  app.add_option("--setup", order.setup, say::flag_setup());
  const std::map<std::string, int> seats{{"first", 0}, {"black", 0}, {"second", 1}, {"white", 1}};
  app.add_option("--seat", order.seat, say::flag_seat())
      ->transform(CLI::CheckedTransformer(seats, CLI::ignore_case).description(""))
      ->type_name("SEAT");
}

std::shared_ptr<Flags> declare_gomoku(CLI::App& app) {
  auto flags = add_venue(app);
  Order& order = flags->order;
  add_gomoku_terms(app, order);
  app.add_option("--passcode", order.passcode, say::flag_passcode_set());
  app.add_flag("--self", order.self, say::flag_self());
  add_bot(app, order)->excludes("--self");
  add_pairing(app, order, {"--self", "--setup", "--bot"});
  return flags;
}

std::shared_ptr<Flags> declare_match3(CLI::App& app) {
  auto flags = add_venue(app);
  Order& order = flags->order;
  order.game = "match3";
  add_text(app, order, "level", say::flag_level())->type_name("ID");
  auto* duel = app.add_flag("--duel", order.duel, say::flag_duel());
  app.add_flag("--daily", order.daily, say::flag_daily())->excludes(duel);
  add_number(app, order, "width", say::flag_width());
  add_number(app, order, "height", say::flag_height());
  add_number(app, order, "colors", say::flag_colors());
  app.add_flag("--no-specials", order.no_specials, say::flag_no_specials());
  auto* moves = add_number(app, order, "moves", say::flag_moves());
  app.add_flag("--endless", order.endless, say::flag_endless())->excludes(moves);
  add_number(app, order, "target", say::flag_target());
  add_text(app, order, "seed", say::flag_seed());
  add_text(app, order, "tiles", say::flag_tiles());
  app.add_option("--time-limit", order.time_limit, say::flag_time_limit());
  app.add_option("--passcode", order.passcode, say::flag_passcode_set())->needs(duel);
  add_bot(app, order)->excludes("--daily");
  add_pairing(app, order, {"--daily", "--seed", "--tiles", "--bot"});
  return flags;
}

Run declare_play(CLI::App& app) {
  app.require_subcommand(1);
  CLI::App* gomoku = app.add_subcommand("gomoku", say::about_gomoku());
  CLI::App* match3 = app.add_subcommand("match3", say::about_match3());
  return [gomoku, first = declare_gomoku(*gomoku), second = declare_match3(*match3)] {
    const Flags& flags = gomoku->parsed() ? *first : *second;
    if (flags.order.time_limit && !flags.order.duel && !flags.order.bot) {
      throw CLI::RequiresError("--time-limit", "--duel or --bot");
    }
    if (flags.order.seat && flags.order.rated && (flags.order.quick || flags.order.seek)) {
      throw CLI::ValidationError("--seat", say::no_seat_when_rated());
    }
    return play(flags.venue, flags.order);
  };
}

Run declare_engine(CLI::App& app) {
  const auto flags = std::make_shared<Flags>();
  Booking& booking = flags->booking;
  add_server_flag(app, flags->venue);
  app.add_option("--name", flags->venue.name, say::flag_engine_name())->type_name("NAME");
  auto* link = app.add_option("--join", booking.link, say::flag_engine_join())->type_name("LINK");
  app.add_option("--passcode", flags->order.passcode, say::flag_engine_passcode());
  add_gomoku_terms(app, flags->order);
  app.get_option("--rule")->description(say::flag_engine_rule());
  app.get_option("--opening")->description(say::flag_engine_opening());
  add_bot(app, flags->order);
  app.add_flag("--public", flags->order.listed, say::flag_public());
  link->excludes("--rule", "--size", "--opening", "--clock", "--setup", "--seat", "--bot",
                 "--public");
  app.add_option("--games", booking.games, say::flag_engine_games())
      ->check(CLI::Range(1, 100'000).description(""))
      ->type_name("N");
  for (auto* time :
       {app.add_option("--move-time", booking.move_seconds, say::flag_move_time()),
        app.add_option("--grace", booking.grace_seconds, say::flag_grace()),
        app.add_option("--start-time", booking.start_seconds, say::flag_start_time())}) {
    time->check(CLI::Range(0.01, 86'400.0).description(""))->type_name("SECONDS");
    // A range lets "nan" through.
    time->check([](const std::string& text) {
      return std::isnan(std::strtod(text.c_str(), nullptr)) ? text + " is not a number" : "";
    });
  }
  app.add_flag("--verbose", booking.verbose, say::flag_engine_verbose());
  // Not a list of positionals, in which CLI11 would split an argument such as "[1,2]".
  app.add_option("COMMAND", booking.command.emplace_back(), say::flag_engine_command())->required();
  app.allow_extras();
  return [&app, flags] {
    const auto rest = app.remaining();
    if (!rest.empty() && rest.front() != "--") throw CLI::ExtrasError({rest.front()});
    auto& command = flags->booking.command;
    if (!rest.empty()) command.insert(command.end(), rest.begin() + 1, rest.end());
    return seat_engine(flags->venue, flags->order, flags->booking);
  };
}

Run declare_join(CLI::App& app) {
  const auto flags = add_venue(app);
  app.add_option("LINK", flags->link, say::flag_link())->required();
  app.add_option("--passcode", flags->order.passcode, say::flag_passcode_give());
  return [flags] { return join(flags->venue, flags->link, flags->order.passcode); };
}

Run declare_watch(CLI::App& app) {
  const auto flags = add_venue(app);
  app.add_option("LINK", flags->link, say::flag_link())->required();
  app.add_option("--passcode", flags->order.passcode, say::flag_passcode_give());
  return [flags] { return watch(flags->venue, flags->link, flags->order.passcode); };
}

Run declare_resume(CLI::App& app) {
  return [flags = add_venue(app)] { return resume(flags->venue); };
}

Run declare_levels(CLI::App& app) {
  return [flags = add_venue(app)] { return levels(flags->venue); };
}

Run declare_replay(CLI::App& app) {
  const auto flags = add_venue(app, false);
  app.add_option("FILE_OR_LINK", flags->recording.source, say::flag_record())->required();
  app.add_option("--game", flags->recording.game, say::flag_game())
      ->check(CLI::Range(1, INT32_MAX).description(""))
      ->type_name("N");
  app.add_option("--size", flags->recording.size, say::flag_record_size())
      ->check(CLI::Range(5, 26).description(""))
      ->type_name("N");
  app.add_option("--encoding", flags->recording.encoding, say::flag_encoding())
      ->type_name("CHARSET");
  app.add_flag("--analyze", flags->recording.analyse, say::flag_analyse());
  return [flags] { return replay(flags->venue, flags->recording); };
}

Run declare_lobby(CLI::App& app) {
  return [flags = add_venue(app)] { return lobby(flags->venue); };
}

Run declare_leaderboard(CLI::App& app) {
  const auto flags = add_venue(app);
  Ranking& ranking = flags->ranking;
  auto* pool = app.add_option("POOL", ranking.pool, say::flag_pool())
                   ->transform(CLI::IsMember(terminal::pools(), CLI::ignore_case).description(""));
  auto* level = app.add_option("--level", ranking.level, say::flag_level_board())
                    ->type_name("ID")
                    ->excludes(pool);
  app.add_flag("--daily", ranking.daily, say::flag_daily_board())->excludes(pool, level);
  app.add_option("--day", ranking.day, say::flag_day())->type_name("DAY")->excludes(pool, level);
  return [flags] { return leaderboard(flags->venue, flags->ranking); };
}

Run declare_profile(CLI::App& app) {
  const auto flags = add_venue(app);
  app.add_option("NAME", flags->player, say::flag_player());
  app.add_option("--games", flags->games, say::flag_games())
      ->check(CLI::Range(1, 100'000).description(""))
      ->type_name("N");
  return [flags] { return profile(flags->venue, flags->player, flags->games); };
}

const Command engine_command{"engine", say::about_engine.text(), declare_engine};
const Command lobby_command{"lobby", say::about_lobby.text(), declare_lobby};
const Command leaderboard_command{"leaderboard", say::about_leaderboard.text(),
                                  declare_leaderboard};
const Command profile_command{"profile", say::about_profile.text(), declare_profile};
const Command play_command{"play", say::about_play.text(), declare_play};
const Command join_command{"join", say::about_join.text(), declare_join};
const Command watch_command{"watch", say::about_watch.text(), declare_watch};
const Command resume_command{"resume", say::about_resume.text(), declare_resume};
const Command levels_command{"levels", say::about_levels.text(), declare_levels};
const Command replay_command{"replay", say::about_replay.text(), declare_replay};

}  // namespace
}  // namespace inarow::cli
