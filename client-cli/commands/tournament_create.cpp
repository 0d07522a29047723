#include "client-cli/commands/tournament_create.hpp"

#include <iostream>
#include <map>

#include "client-cli/commands/admin_call.hpp"
#include "client-cli/commands/context.hpp"
#include "client-cli/commands/global_flags.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/time_flags.hpp"
#include "client-cli/terminal/words/tournament.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

struct EventFlags {
  std::shared_ptr<GlobalFlags> global;
  Json request{{"type", "create_tournament"}};
  std::string game{terminal::all_games().front()->name};
  std::map<std::string, Json> given;  // Each game's own flags.
  std::optional<std::string> at;
  std::optional<Millis> in;
  std::string token_file;
};

void add_system_flags(CLI::App& app, Json& request) {
  const auto sets = [&request](const char* system, const char* field) {
    return [&request, system, field](int count) {
      request.update({{"system", system}, {field, count}});
    };
  };
  auto* swiss =
      app.add_option_function<int>("--swiss", sets("swiss", "rounds"), say::event::flag_swiss())
          ->type_name("ROUNDS");
  auto* robin = app.add_flag_callback(
                       "--round-robin", [&request] { request["system"] = "round_robin"; },
                       say::event::flag_round_robin())
                    ->excludes(swiss);
  app.add_flag_callback(
         "--double", [&request] { request["cycles"] = 2; }, say::event::flag_double())
      ->needs(robin);
  app.add_option_function<int>("--arena", sets("arena", "minutes"), say::event::flag_arena())
      ->type_name("MINUTES")
      ->excludes(swiss, robin);
}

void add_schedule_flags(CLI::App& app, EventFlags& flags) {
  const auto add = [&](const char* name, const terminal::Phrase& about,
                       const std::function<void(Millis)>& set) {
    return app
        .add_option_function<std::string>(
            name, [set](const std::string& text) { set(terminal::parse_time(text)); }, about())
        ->type_name("DURATION");
  };
  const auto sets = [&flags](const char* field) {
    return [&flags, field](Millis time) { flags.request[field] = time.count(); };
  };
  auto* at = app.add_option("--at", flags.at, say::event::flag_at())->type_name("TIME");
  add("--in", say::event::flag_in, [&flags](Millis time) { flags.in = time; })->excludes(at);
  add("--break", say::event::flag_break, sets("break_ms"));
  add("--delay", say::event::flag_delay, sets("delay_ms"));
  add("--every", say::event::flag_every, sets("every_ms"));
  app.add_option("--token-file", flags.token_file, say::event::flag_token_file())
      ->envname("INAROW_ADMIN_TOKEN_FILE")
      ->type_name("FILE");
}

void add_event_game_flags(CLI::App& app, EventFlags& flags) {
  std::vector<std::string> names;
  for (const terminal::GameDescriptor* game : terminal::all_games()) {
    Json& given = flags.given[names.emplace_back(game->name)] = Json::object();
    for (const terminal::GameFlag& flag : game->play.flags) {
      // An event's games are between two, on terms that a seek could have.
      if (flag.name == game->play.passcode_needs || std::ranges::count(flag.excludes, "--seek") > 0)
        continue;
      add_game_flag(app, flag, given);
      app.get_option(flag.name)->group("--game " + names.back());
    }
  }
  app.add_option("--game", flags.game, say::event::flag_game(flags.game))
      ->check(CLI::IsMember(names));
}

Json creation(const EventFlags& flags) {
  Json request = flags.request;
  if (!request.contains("system")) throw CLI::ValidationError(say::event::needs_system());
  if (request.contains("every_ms") && !flags.at && !flags.in)
    throw CLI::RequiresError("--every", "--at or --in");
  for (const auto& [game, given] : flags.given) {
    if (game != flags.game && !given.empty())
      throw CLI::RequiresError("--" + given.begin().key(), "--game " + game);
  }
  const terminal::GameDescriptor& game = terminal::game_named(flags.game);
  request["game"] = game.name;
  request["options"] = game.play.options({.game = &game, .given = flags.given.at(flags.game)});
  return request;
}

void create_tournament(const EventFlags& flags) {
  Json request = creation(flags);
  const auto server = server_in(*flags.global);
  const std::string token = request.contains("every_ms") ? admin::read_token(flags.token_file) : "";
  if (!token.empty()) request["token"] = token;
  if (!token.empty() && server && client::is_exposed(*server))
    std::cerr << "inarow: " << say::event::token_exposed() << '\n';
  Context context(*flags.global, server);
  const Instant now = context.session().server_time();
  if (flags.at) request["starts_at"] = millis_of(terminal::parse_start(*flags.at, now));
  if (flags.in) request["starts_at"] = millis_of(now + *flags.in);
  const auto reply = context.try_call(std::move(request));
  if (!reply)
    throw Declined(reply.error().code == "unauthorized" ? say::event::wrong_token()
                                                        : terminal::refusal_text(reply.error()));
  const std::string& id = Field(*reply)["tournament"].text(1, terminal::max_state_items);
  context.print(context.is_private() ? id : context.link_to(id));
}

}  // namespace

Run declare_tournament_create(CLI::App& app) {
  const auto flags = std::make_shared<EventFlags>();
  Json& request = flags->request;
  const auto add_text = [&](const char* name, const char* field, const terminal::Phrase& about) {
    return app.add_option_function<std::string>(
        name, [&request, field](const std::string& text) { request[field] = text; }, about());
  };
  const auto add_toggle = [&](const std::string& field, const terminal::Phrase& about) {
    app.add_flag_callback(
        "--" + field, [&request, field] { request[field] = true; }, about());
  };
  add_text("NAME", "name", say::event::flag_name)->required();
  flags->global = add_own_server_flags(app);
  add_system_flags(app, request);
  add_schedule_flags(app, *flags);
  add_text("--passcode", "passcode", say::event::flag_passcode);
  add_toggle("public", say::event::flag_public);
  add_toggle("rated", say::flag_rated);
  add_toggle("bots", say::event::flag_bots);
  add_event_game_flags(app, *flags);
  return [flags] {
    create_tournament(*flags);
    return 0;
  };
}

}  // namespace inarow::cli
