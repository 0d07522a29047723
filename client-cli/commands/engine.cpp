#include "client-cli/commands/engine.hpp"

#include <iostream>

#include "client-cli/commands/match_loop.hpp"
#include "client-cli/connection/random.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/words/commands.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

// The options of a match that has a seat for an engine.
Json options_of_open_match(engine::MatchClient& match_client, const std::string& match,
                           const MatchFlags& match_flags) {
  match_client.call(
      {{"type", "watch"}, {"topic", match}, {"passcode", or_null(match_flags.passcode)}});
  const Field state = match_client.state_of(match);
  const auto view = terminal::read_match_view(state, "", std::nullopt);
  if (view.game != match_flags.game->name) throw Declined(say::engine_needs_gomoku());
  if (view.rated) throw Declined(say::engine_never_rated());
  if (!view.waiting)
    throw Declined(terminal::refusal_text({view.ending ? "not_playing" : "match_full"}));
  return state["options"].json();
}

// `match` is empty for a new one.
void play_engine_games(Context& context, engine::MatchClient& match_client,
                       const MatchFlags& match_flags, const EngineFlags& engine_flags,
                       const std::string& match) {
  Json request{{"type", "join"}, {"match", match}, {"passcode", or_null(match_flags.passcode)}};
  if (match.empty()) {
    request = request_for(match_flags, false);
    request["type"] = "create";
  }
  match_client.use(context.session());
  const Json terms =
      match.empty() ? request["options"] : options_of_open_match(match_client, match, match_flags);
  const auto options = games::read_gomoku_options(Field(terms));
  engine::require_playable(options.settings);
  const engine::Setup setup = engine_setup(engine_flags);
  // Outside the try: the rival is told before the engine is given its second to end.
  std::optional<engine::Player> player;
  try {
    player.emplace(context.loop(), match_client, setup, options);
    match_client.sit(match_client.call(request).value("match", match));
    if (match_client.view().waiting) {
      context.print(context.is_private()
                        ? say::invite_here(context.opponents_command(match_client.match()))
                        : say::invite(context.link_to(match_client.match())));
    }
    for (int game = 1;; ++game) {
      player->play();
      context.print(say::see_again(context.command_for("replay", match_client.match())));
      if (game == engine_flags.games) return;
      player.emplace(context.loop(), match_client, setup, options);
      if (!go_to_rematch(match_client)) return context.print(say::engine_no_rematch());
    }
  } catch (const std::exception&) {
    match_client.give_up();
    throw;
  }
}

}  // namespace

void print_aside(const std::string& line) { std::cerr << printable(line) + '\n'; }

// In "wine pbrain-x.exe" or "python3 pbrain-x.py", the engine is not the program.
std::string engine_name(const std::vector<std::string>& command, std::size_t longest) {
  const auto file_of = [](const std::string& word) {
    return std::filesystem::path(word).filename().string();
  };
  const auto named = std::ranges::find_if(
      command, [&](const std::string& word) { return file_of(word).starts_with("pbrain-"); });
  return excerpt(file_of(named != command.end() ? *named : command.front()), longest);
}

engine::Setup engine_setup(const EngineFlags& engine_flags) {
  const auto millis = [](double seconds) {
    return std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
  };
  engine::Setup setup{.command = engine_flags.command,
                      .start_time = millis(engine_flags.start_seconds),
                      .grace = millis(engine_flags.grace_seconds)};
  if (engine_flags.move_seconds) setup.move_time = millis(*engine_flags.move_seconds);
  if (engine_flags.verbose) setup.transcript = print_aside;
  return setup;
}

void print_fault(const std::string& name, const engine::Fault& fault) {
  print_aside("inarow: " +
              say::engine_fault(name, engine::fault_names.of(fault.kind), fault.what()));
}

bool can_run(client::EventLoop& loop, const std::string& name, const engine::Setup& setup) try {
  const engine::Process trial(loop, setup.command, {});
  return true;
} catch (const engine::Fault& fault) {
  print_fault(name, fault);
  return false;
}

client::Reply register_bot(engine::MatchClient& caller, const std::string& name) {
  return caller.try_call(
      {{"type", "register"}, {"name", name}, {"password", client::random_word()}});
}

int run_engine(GlobalFlags global, const MatchFlags& match_flags, const EngineFlags& engine_flags) {
  global.engine = true;
  if (engine_flags.account) return stay_online(global, match_flags, engine_flags);
  if (!engine_flags.entrants.empty()) return run_round_robin(global, match_flags, engine_flags);
  if (global.name.empty()) global.name = engine_name(engine_flags.command);
  const auto [server, match] =
      engine_flags.link ? link_in(*engine_flags.link, global) : client::Link{server_in(global)};
  Context context(global, server);
  engine::MatchClient match_client(
      context.loop(), context.server_name(), [&](const std::string& line) { context.print(line); },
      print_aside);
  if (const std::string& name = context.session().player().name; name.starts_with("guest-")) {
    print_aside(say::engine_name_refused(global.name, name));
  }
  try {
    play_engine_games(context, match_client, match_flags, engine_flags, match);
    return 0;
  } catch (const engine::Fault& fault) {
    print_fault(global.name, fault);
    return engine_failed;
  }
}

}  // namespace inarow::cli
