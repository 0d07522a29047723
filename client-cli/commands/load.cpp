#include "client-cli/load/load.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "client-cli/commands/run_servers.hpp"
#include "client-cli/script/run/actor.hpp"
#include "client-cli/terminal/tty/terminal.hpp"

namespace inarow::cli {
namespace {

struct LoadFlags {
  load::Settings settings{.tables = 50};
  std::vector<std::string> servers;
  std::string game = "gomoku";
  std::string pace = "flat";
  std::optional<std::int64_t> matches;
  std::optional<int> moves;
  std::string history;
  Millis duration{0};
  Millis progress{1000};
  bool json = false;
};

constexpr int usual_matches = 100;
constexpr Millis human_think{3000};
constexpr std::chrono::days longest_clock{1};

load::Settings load_settings(const LoadFlags& flags) {
  load::Settings settings = flags.settings;
  settings.servers = addresses_in(flags.servers);
  settings.game = load::game_names.find(flags.game).value();
  const load::Shape shape = load::shape_of(settings.game);
  settings.moves = flags.moves.value_or(shape.usual_moves);
  if (settings.moves < shape.fewest_moves || settings.moves > shape.most_moves) {
    throw BadInput(fmt::format("--moves must be from {} to {} for {}.", shape.fewest_moves,
                               shape.most_moves, flags.game));
  }
  if (settings.game != load::Game::gomoku &&
      (settings.accounts > 0 || settings.clock > Millis{0})) {
    throw BadInput("--accounts and --clock are for gomoku: match3 is played solo.");
  }
  if (settings.clock > longest_clock) throw BadInput("--clock must be at most a day.");
  if (flags.history == "-")
    throw BadInput("--history needs a file: the report is on standard output.");
  if (flags.pace == "human") settings.think = human_think;
  if (settings.clock > Millis{0} && settings.clock <= settings.think * 3 / 2) {
    throw BadInput("--clock must be longer than the longest thought, 1.5 times --think.");
  }
  if (flags.duration > Millis{0}) settings.duration = flags.duration;
  if (flags.matches || !settings.duration) {
    const std::int64_t matches = flags.matches.value_or(std::max(usual_matches, settings.tables));
    settings.matches = matches;
    settings.tables = static_cast<int>(std::min<std::int64_t>(settings.tables, matches));
  }
  settings.accounts = std::min(settings.accounts, 2 * settings.tables);
  return settings;
}

void allow_descriptors(int connections) {
  constexpr int spare = 64;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  if (limit.rlim_max >= static_cast<rlim_t>(connections) + spare &&
      setrlimit(RLIMIT_NOFILE, &limit) == 0) {
    return;
  }
  throw BadInput(fmt::format(
      "{} connections need more open files than the hard limit of {}. Raise it (ulimit -Hn), or "
      "lower --concurrency.",
      connections, limit.rlim_max));
}

// Once under way, a server that is down is waited for. At the start it is a mistake.
void probe_servers(client::EventLoop& loop, const load::Settings& settings) {
  const script::Venue venue{.timeout = settings.timeout};
  script::Stage stage(loop, venue);
  for (const auto& server : settings.servers) script::Actor(stage, "probe", server).connect();
}

// By a timer, and not between turns of the loop: flat out, one turn may never end.
class LoadProgress {
 public:
  LoadProgress(client::Network& network, const load::Tally& tally, Millis interval)
      : network_(network), tally_(tally), interval_(interval) {
    look();
  }
  ~LoadProgress() { std::cerr << wipe(); }

 private:
  [[nodiscard]] std::string_view wipe() const { return in_place_ ? "\r\033[K" : ""; }

  void look() {
    if (tally_.rate_limited > 0 && !std::exchange(warned_, true)) {
      std::cerr << fmt::format("{}inarow: {}\n", wipe(), load::rate_limit_warning(tally_));
    }
    if (interval_ > Millis{0} && tally_.elapsed - shown_.elapsed >= interval_) {
      std::cerr << fmt::format("{}{}{}", wipe(), load::as_progress(tally_, shown_),
                               in_place_ ? "" : "\n");
      shown_ = tally_;
    }
    timer_ = network_.after(Millis{10}, [this] { look(); });
  }

  client::Network& network_;
  const load::Tally& tally_;
  Millis interval_;
  bool in_place_ = isatty(STDERR_FILENO) != 0 && interval_ > Millis{0};
  bool warned_ = false;
  load::Tally shown_;
  std::unique_ptr<client::Errand> timer_;
};

load::Tally drive_load(client::EventLoop& loop, const load::Settings& settings, Millis interval,
                       load::History* history) {
  load::Load run(loop, settings, history);
  const auto signals =
      loop.on_signals({SIGINT, SIGTERM, SIGHUP}, [&, seen = 0](int signal) mutable {
        if (++seen > 1) throw terminal::Interrupted(128 + signal);
        run.wind_up();
      });
  LoadProgress progress(loop, run.tally(), interval);
  while (!run.done()) loop.run_once();
  return run.tally();
}

int play_load(const LoadFlags& flags) {
  load::Settings settings = load_settings(flags);
  allow_descriptors(settings.tables * settings.lines_a_table());
  client::EventLoop loop;
  auto signals = unwind_on_signals(loop);
  std::optional<ScratchServer> scratch;
  if (settings.servers.empty()) settings.servers = {scratch.emplace(false).address()};
  probe_servers(loop, settings);
  signals.reset();
  const auto history =
      flags.history.empty() ? nullptr : std::make_unique<load::History>(flags.history);
  const load::Tally tally = drive_load(loop, settings, flags.progress, history.get());
  std::cout << (flags.json ? load::as_json(settings, tally).dump(2) + "\n"
                           : load::as_text(settings, tally));
  if (history) history->close();
  return tally.failed > 0 ? exit_code::failed : 0;
}

Run declare_load(CLI::App& app) {
  const auto flags = std::make_shared<LoadFlags>();
  load::Settings& settings = flags->settings;
  const auto add_count = [&app](const char* name, auto& count, const char* about, int least,
                                int most) {
    return app.add_option(name, count, about)
        ->check(CLI::Range(least, most).description(""))
        ->type_name("N");
  };
  app.add_option("--server", flags->servers,
                 "Given more than once, a match's connections are dealt out over them, and move on "
                 "from one that fails. Without one, a "
                 "private server is started")
      ->type_name("URL")
      ->allow_extra_args(false);
  app.add_option("--game", flags->game, "By default gomoku")
      ->check(CLI::IsMember({"gomoku", "match3"}));
  add_count("-n,--matches", flags->matches, "In all. By default 100, or with --seconds no limit", 1,
            1'000'000'000);
  add_seconds_flag(app, "--seconds", flags->duration, "Wind up after this long");
  add_count("-c,--concurrency", settings.tables, "Matches at once", 1, 100'000)
      ->capture_default_str();
  add_count("--spectators", settings.spectators, "For each match", 0, 20'000);
  add_count("--moves", flags->moves, "In each match. By default 41 in gomoku, 20 in match3", 1,
            1000);
  add_count("--accounts", settings.accounts, "Register so many, and play rated games between them",
            2, 10'000);
  add_seconds_flag(app, "--clock", settings.clock,
                   "The time that each move may take. By default no clock", 1);
  app.add_option("--pace", flags->pace, "flat (the default), or human: --think 3")
      ->check(CLI::IsMember({"flat", "human"}));
  add_seconds_flag(app, "--think", settings.think, "The mean time before each move", 0);
  app.get_option("--think")->excludes("--pace");
  add_count("--ramp", settings.ramp, "New connections a second", 1, 1'000'000)
      ->capture_default_str();
  add_seconds_flag(app, "--timeout", settings.timeout, "A match that is stuck for so long fails");
  add_seconds_flag(app, "--silence", settings.silence,
                   "Of several servers, leave one that is silent for so long");
  app.add_option("--history", flags->history,
                 "Write what each client sent and received, as JSON lines")
      ->type_name("FILE");
  add_seconds_flag(app, "--progress", flags->progress, "Between lines of progress; 0 for none", 0);
  app.add_flag("--json", flags->json, "Report as JSON");
  app.footer(
      "Ctrl-C winds up and reports. Exits 0 if every match went as planned, 1 if one did not, 2\n"
      "for a bad flag, and 3 if there is no server. Load only a server that is yours.");
  return [flags] { return with_exit_codes([&] { return play_load(*flags); }); };
}

const Command load_command{"load", "Play many matches at once, check them, and report the speed",
                           declare_load};

}  // namespace
}  // namespace inarow::cli
