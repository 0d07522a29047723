#include "client-cli/load/load.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <iostream>

#include "client-cli/commands/global_flags.hpp"
#include "client-cli/commands/run_servers.hpp"
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/script/run/client.hpp"
#include "client-cli/terminal/tty/terminal.hpp"

namespace inarow::cli {
namespace {

struct LoadFlags {
  load::Settings settings{.concurrency = 50};
  std::vector<std::string> servers;
  std::string game{terminal::all_games().front()->name};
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
  settings.game = &terminal::game_named(flags.game);
  const terminal::LoadSupport& shape = settings.game->load;
  settings.moves = flags.moves.value_or(shape.usual_moves);
  if (settings.moves < shape.fewest_moves || settings.moves > shape.most_moves) {
    throw BadInput(fmt::format("--moves must be from {} to {} for {}.", shape.fewest_moves,
                               shape.most_moves, flags.game));
  }
  if (settings.duel && shape.make_duel_plan == nullptr)
    throw BadInput(fmt::format("--duel is not for {}.", flags.game));
  settings.duel |= shape.seats == 1 && (settings.accounts > 0 || !settings.system.empty());
  if (settings.duel) settings.moves *= 2;
  if (!settings.game->takes_turns && settings.clock > Millis{0})
    throw BadInput(fmt::format("--clock is for games of turns, and {} has none.", flags.game));
  if (settings.clock > longest_clock) throw BadInput("--clock must be at most a day.");
  if (flags.history == "-")
    throw BadInput("--history needs a file: the report is on standard output.");
  if (flags.pace == "human") settings.think = human_think;
  if (settings.clock > Millis{0} && settings.clock <= settings.think * 3 / 2) {
    throw BadInput("--clock must be longer than the longest thought, 1.5 times --think.");
  }
  if (flags.duration > Millis{0}) settings.duration = flags.duration;
  if (!settings.system.empty()) {
    if (settings.accounts > 0) settings.players = settings.accounts;
    settings.concurrency = settings.players / 2;
    return settings;
  }
  if (flags.matches || !settings.duration) {
    const std::int64_t matches =
        flags.matches.value_or(std::max(usual_matches, settings.concurrency));
    settings.matches = matches;
    settings.concurrency = static_cast<int>(std::min<std::int64_t>(settings.concurrency, matches));
  }
  settings.accounts = std::min(settings.accounts, 2 * settings.concurrency);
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
  const script::Config config{.timeout = settings.timeout};
  script::Environment environment(loop, config);
  for (const auto& server : settings.servers)
    script::Client(environment, "probe", server).connect();
}

// By a timer, and not between turns of the loop: flat out, one turn may never end.
class LoadProgress {
 public:
  LoadProgress(client::Network& network, const load::Stats& stats, Millis interval)
      : network_(network), stats_(stats), interval_(interval) {
    look();
  }
  ~LoadProgress() { std::cerr << wipe(); }

 private:
  [[nodiscard]] std::string_view wipe() const { return in_place_ ? "\r\033[K" : ""; }

  void look() {
    if (stats_.rate_limited > 0 && !std::exchange(warned_, true)) {
      std::cerr << fmt::format("{}inarow: {}\n", wipe(), load::rate_limit_warning(stats_));
    }
    if (interval_ > Millis{0} && stats_.elapsed - shown_.elapsed >= interval_) {
      std::cerr << fmt::format("{}{}{}", wipe(), load::as_progress(stats_, shown_),
                               in_place_ ? "" : "\n");
      shown_ = stats_;
    }
    timer_ = network_.after(Millis{10}, [this] { look(); });
  }

  client::Network& network_;
  const load::Stats& stats_;
  Millis interval_;
  bool in_place_ = isatty(STDERR_FILENO) != 0 && interval_ > Millis{0};
  bool warned_ = false;
  load::Stats shown_;
  std::unique_ptr<client::AsyncHandle> timer_;
};

load::Stats drive_load(client::EventLoop& loop, const load::Settings& settings, Millis interval,
                       load::History* history) {
  load::Load run(loop, settings, history);
  const auto signals =
      loop.on_signals({SIGINT, SIGTERM, SIGHUP}, [&, seen = 0](int signal) mutable {
        if (++seen > 1) throw terminal::Interrupted(128 + signal);
        run.stop();
      });
  LoadProgress progress(loop, run.stats(), interval);
  while (!run.done()) loop.run_once();
  return run.stats();
}

int play_load(const LoadFlags& flags) {
  load::Settings settings = load_settings(flags);
  allow_descriptors(settings.connections());
  client::EventLoop loop;
  auto signals = unwind_on_signals(loop);
  std::optional<ScratchServer> scratch;
  if (settings.servers.empty()) settings.servers = {scratch.emplace(false).address()};
  probe_servers(loop, settings);
  signals.reset();
  const auto history =
      flags.history.empty() ? nullptr : std::make_unique<load::History>(flags.history);
  const load::Stats stats = drive_load(loop, settings, flags.progress, history.get());
  std::cout << (flags.json ? load::as_json(settings, stats).dump(2) + "\n"
                           : load::as_text(settings, stats));
  if (history) history->close();
  return stats.failed > 0 ? exit_code::failed : 0;
}

void add_tournament_flags(CLI::App& app, load::Settings& settings) {
  auto* system = app.add_option("--tournament", settings.system,
                                "Play the games of one tournament, as they are paired")
                     ->check(CLI::IsMember({"swiss", "round_robin", "arena"}))
                     ->excludes("--matches", "--concurrency");
  for (auto* option : {add_count(app, "--players", settings.players,
                                 "In the tournament. With --accounts, those play", 2, 5000)
                           ->excludes("--accounts"),
                       add_count(app, "--rounds", settings.rounds, "Of a Swiss", 1, 30),
                       add_count(app, "--minutes", settings.minutes, "Of an arena", 1, 720)}) {
    option->needs(system)->capture_default_str();
  }
}

Run declare_load(CLI::App& app) {
  const auto flags = std::make_shared<LoadFlags>();
  load::Settings& settings = flags->settings;
  app.add_option("--server", flags->servers,
                 "Given more than once, a match's connections are dealt out over them, and move on "
                 "from one that fails. Without one, a "
                 "private server is started")
      ->type_name("URL")
      ->allow_extra_args(false);
  std::vector<std::string> games;
  std::vector<std::string> usual_moves;
  for (const terminal::GameDescriptor* game : terminal::all_games()) {
    if (game->load.make_plan == nullptr) continue;
    games.emplace_back(game->name);
    usual_moves.push_back(fmt::format("{} in {}", game->load.usual_moves, game->name));
  }
  app.add_option("--game", flags->game, "By default " + flags->game)->check(CLI::IsMember(games));
  add_count(app, "-n,--matches", flags->matches,
            "In all. By default 100, or with --seconds no limit", 1, 1'000'000'000);
  add_seconds_flag(app, "--seconds", flags->duration, "Wind up after this long");
  add_count(app, "-c,--concurrency", settings.concurrency, "Matches at once", 1, 100'000)
      ->capture_default_str();
  add_count(app, "--spectators", settings.spectators, "For each match", 0, 20'000);
  add_count(app, "--moves", flags->moves,
            fmt::format("In each match, or for each player of a duel. By default {}",
                        fmt::join(usual_moves, ", ")),
            1, 1000);
  add_count(app, "--accounts", settings.accounts,
            "Register so many, and play rated games between them", 2, 10'000);
  app.add_flag("--duel", settings.duel,
               "Match-3 for two, as it is with --accounts or --tournament");
  add_tournament_flags(app, settings);
  add_seconds_flag(app, "--clock", settings.clock,
                   "The time that each move may take. By default no clock", 1);
  app.add_option("--pace", flags->pace, "flat (the default), or human: --think 3")
      ->check(CLI::IsMember({"flat", "human"}));
  add_seconds_flag(app, "--think", settings.think, "The mean time before each move", 0);
  app.get_option("--think")->excludes("--pace");
  add_count(app, "--ramp", settings.ramp, "New connections a second", 1, 1'000'000)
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
