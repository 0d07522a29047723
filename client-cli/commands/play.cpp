#include <functional>
#include <string>
#include <tuple>
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/commands/players.hpp"
#include "client-cli/commands/tournament.hpp"
#include "client-cli/games/match3/scores.hpp"

namespace inarow::cli {
namespace {

void play_from(Context& context, const std::function<void(MatchLoop&)>& take_seat) {
  with_lobby(context, [&] {
    MatchLoop loop(context);
    take_seat(loop);
    if (loop.has_match()) loop.run();
  });
}

}  // namespace

Json request_for(const MatchFlags& flags, bool offline) {
  Json request{{"game", flags.game->name}, {"options", flags.game->play.options(flags)}};
  const bool seeks = flags.quick || flags.seek;
  const bool alone = offline && !seeks && !flags.rated;
  if (flags.game->takes_turns && (flags.self || alone)) request["opponent"] = "self";
  if (flags.bot) request["opponent"] = {{"bot", *flags.bot}};
  if (flags.rated) request["rated"] = true;
  if (flags.quick) request["quick"] = true;
  if (flags.listed && !seeks) request["public"] = true;
  if (flags.seat) request["seat"] = *flags.seat;
  if (flags.passcode) request["passcode"] = *flags.passcode;
  return request;
}

int play(const GlobalFlags& global, const MatchFlags& match_flags) {
  Context context(global, server_in(global));
  Json request = request_for(match_flags, context.is_private());
  terminal::require_terminal();
  std::string rival;
  if (match_flags.challenged) {
    const terminal::Person person = find_player(context, *match_flags.challenged);
    request["to"] = person.id;
    rival = person.name;
  }
  play_from(context, [&](MatchLoop& loop) {
    if (!match_flags.quick && !match_flags.seek) return loop.create(request);
    std::ignore = loop.seek(request, rival);
  });
  return 0;
}

int open_match(const GlobalFlags& global, const std::string& link,
               const std::optional<std::string>& passcode, bool as_player) {
  const client::Link target = link_in(link, global);
  if (client::is_study(target.match)) return replay(global, {.source = link});
  Context context(global, target.server);
  if (client::is_tournament(target.match)) {
    open_tournament(context, target.match,
                    as_player ? std::optional(EventEntry{passcode}) : std::nullopt);
    return 0;
  }
  terminal::require_terminal();
  play_from(context, [&](MatchLoop& loop) {
    as_player ? loop.join(target.match, passcode) : loop.watch(target.match, passcode);
  });
  return 0;
}

int resume(const GlobalFlags& global) {
  Context context(global, server_in(global));
  terminal::require_terminal();
  play_from(context, &MatchLoop::pick_unfinished);
  return 0;
}

int levels(const GlobalFlags& global) {
  Context context(global, server_in(global));
  if (!is_interactive()) {
    const auto list = terminal::level_list(MatchLoop(context).levels());
    for (const auto& line : terminal::aligned(list, 0, list.size, {false, false}))
      context.print(line);
    return 0;
  }
  terminal::require_terminal();
  play_from(context, [](MatchLoop& loop) { std::ignore = loop.pick_level(); });
  return 0;
}

}  // namespace inarow::cli
