// `inarow engine --online`.
#include <cmath>
#include <csignal>

#include "client-cli/commands/engine.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/lobby/tournament_summary.hpp"
#include "client-cli/terminal/words/engine.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "common/core/player.hpp"
#include "common/core/text.hpp"

namespace inarow::cli {
namespace {

namespace say = terminal::say;

void become_bot_account(Context& context, engine::MatchClient& caller, const std::string& name,
                        const std::string& profile) {
  const client::Welcome me = context.session().player();
  if (!is_bot(me.id)) throw Declined(say::engine_profile_is_person(profile));
  if (!me.account) {
    const auto reply = register_bot(caller, name);
    if (!reply) {
      const bool taken = reply.error().reason == "name_taken";
      throw Declined(terminal::refusal_text(reply.error()) +
                     (taken ? " " + say::engine_if_yours(name, profile) : ""));
    }
    context.print(say::engine_registered(name, reply->value("recovery_code", "")));
  }
  caller.call({{"type", "set_preferences"}, {"games", Json::array({"gomoku"})}});
}

void enter_with_engine(Context& context, engine::MatchClient& caller, const std::string& id,
                       const std::optional<std::string>& passcode) {
  const auto seen = caller.try_call({{"type", "watch"}, {"topic", id}});
  if (!seen) throw Declined(terminal::event_refusal(seen.error()));
  const Json state = caller.state_of(id).json();
  if (Field(state)["game"].json() != "gomoku") throw Declined(say::engine_needs_gomoku());
  engine::require_playable(games::read_gomoku_options(Field(state)["options"]).settings);
  Json request{{"type", "enter"}, {"tournament", id}};
  if (passcode) request["passcode"] = *passcode;
  const auto reply = caller.try_call(std::move(request));
  caller.call({{"type", "unwatch"}, {"topic", id}});
  if (reply) return context.print(say::engine_entered(state.value("name", "")));
  // The same command must bring the bot back after its tournament is over.
  if (!context.session().own("tournaments").contains(id))
    throw Declined(terminal::event_refusal(reply.error()));
  print_aside(terminal::event_refusal(reply.error()));
}

// Until the server no longer knows the account, and has made the session a new guest.
void play_all_comers(Context& context, engine::MatchClient& caller, const EngineFlags& flags) {
  using Order = engine::GameThread::Order;
  const auto reported = [&](const std::string& match, const engine::GameThread::Report& report) {
    if (report.fault) print_fault(*flags.account, *report.fault);
    if (!report.error.empty()) print_aside("inarow: " + report.error);
    if (report.result.empty()) return;
    context.print(report.result + " " + (context.is_private() ? match : context.link_to(match)));
  };
  client::Session& session = context.session();
  engine::Scheduler scheduler(context.loop(), session,
                              {.setup = engine_setup(flags),
                               .locate = [&] { return context.locate(); },
                               .slots = flags.slots,
                               .idle = Millis{std::llround(flags.idle_seconds * 1000)},
                               .open = true,
                               .reported = reported});
  const std::string id = session.player().id;
  try {
    caller.wait([&] {
      if (session.player().id != id) return true;
      scheduler.step();
      return false;
    });
  } catch (const terminal::Interrupted& interruption) {
    // Any other signal may be a restart, after which the games go on.
    scheduler.stop(interruption.exit_code == 128 + SIGINT ? Order::give_up : Order::leave);
    throw;
  }
}

}  // namespace

int stay_online(GlobalFlags global, const MatchFlags& match_flags,
                const EngineFlags& engine_flags) {
  const std::string& name = *engine_flags.account;
  global.profile = "bot." + name;
  global.keeps_bot = true;
  auto [server, tournament] = engine_flags.tournament ? link_in(*engine_flags.tournament, global)
                                                      : client::Link{server_in(global)};
  if (engine_flags.tournament && !client::is_tournament(tournament))
    throw std::invalid_argument(say::event::bad_link(excerpt(*engine_flags.tournament, 200)));
  Context context(global, server);
  if (!can_run(context.loop(), name, engine_setup(engine_flags))) return engine_failed;
  client::Session& session = context.session();
  engine::MatchClient caller(context.loop(), context.server_name(), print_aside, print_aside);
  caller.use(session, Millis::max());
  for (;; tournament.clear()) {
    become_bot_account(context, caller, name, global.profile);
    caller.call({{"type", "watch"}, {"topic", "me"}});
    if (!tournament.empty()) enter_with_engine(context, caller, tournament, match_flags.passcode);
    context.print(say::engine_online(name));
    play_all_comers(context, caller, engine_flags);
  }
}

}  // namespace inarow::cli
