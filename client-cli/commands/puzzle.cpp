#include "client-cli/commands/puzzle.hpp"

#include "client-cli/commands/match_loop.hpp"
#include "client-cli/screens/puzzle/puzzle_screen.hpp"

namespace inarow::cli {

void show_puzzles(Context& context, Json first) {
  first["type"] = "puzzle";
  const auto reply = context.try_call(first);
  if (!reply) throw Declined(terminal::puzzle_refusal(first, reply.error()));
  terminal::PuzzleScreen screen(context.session(), terminal::read_attempt(Field(*reply)),
                                first.value("pick", Json()) == "missed");
  context.show(screen);
}

int puzzle(const GlobalFlags& global, const PuzzleFlags& flags) {
  Context context(global, server_in(global));
  terminal::require_terminal();
  Json first{{"rule", flags.rule}};
  if (flags.id) first["puzzle"] = *flags.id;
  if (flags.daily || flags.missed) first["pick"] = flags.daily ? "daily" : "missed";
  with_lobby(context, [&] { show_puzzles(context, first); });
  return 0;
}

}  // namespace inarow::cli
