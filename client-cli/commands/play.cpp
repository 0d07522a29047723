#include "client-cli/commands/match_loop.hpp"
#include "client-cli/games/match3/scores.hpp"

namespace inarow::cli {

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
  const Json request = request_for(match_flags, context.is_private());
  terminal::require_terminal();
  MatchLoop loop(context);
  if (!match_flags.quick && !match_flags.seek) {
    loop.create(request);
  } else if (!loop.seek(request)) {
    return 0;
  }
  loop.run();
  return 0;
}

int open_match(const GlobalFlags& global, const std::string& link,
               const std::optional<std::string>& passcode, bool as_player) {
  const auto [server, match] = link_in(link, global);
  terminal::require_terminal();
  Context context(global, server);
  MatchLoop loop(context);
  as_player ? loop.join(match, passcode) : loop.watch(match, passcode);
  loop.run();
  return 0;
}

int resume(const GlobalFlags& global) {
  Context context(global, server_in(global));
  terminal::require_terminal();
  MatchLoop loop(context);
  loop.pick_unfinished();
  if (loop.has_match()) loop.run();
  return 0;
}

int levels(const GlobalFlags& global) {
  Context context(global, server_in(global));
  MatchLoop loop(context);
  if (!is_interactive()) {
    const auto list = terminal::level_list(loop.levels());
    for (const auto& line : terminal::aligned(list, 0, list.size, {false, false}))
      context.print(line);
    return 0;
  }
  terminal::require_terminal();
  if (loop.pick_level()) loop.run();
  return 0;
}

}  // namespace inarow::cli
