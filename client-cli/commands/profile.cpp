#include "client-cli/screens/players/profile.hpp"

#include <utility>
#include "client-cli/commands/match_loop.hpp"
#include "client-cli/commands/players.hpp"
#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/screens/players/report_form.hpp"
#include "client-cli/terminal/words/lobby.hpp"

namespace inarow::cli {
namespace {

constexpr std::size_t history_page = 50;

terminal::Profile fetch_profile(Context& context, Json who) {
  who["type"] = "profile";
  const auto reply = context.try_call(std::move(who));
  if (reply) return terminal::read_profile(Field(*reply));
  throw Declined(reply.error().code == "not_found" ? terminal::say::no_such_player()
                                                   : terminal::refusal_text(reply.error()));
}

void fetch_games(Context& context, terminal::Profile& profile, std::size_t count) {
  const Json reply = context.call({{"type", "history"},
                                   {"player", profile.person.id},
                                   {"before", profile.next},
                                   {"limit", count}});
  add_history(profile, Field(reply));
}

void print_profile(Context& context, const Json& who, std::size_t games) {
  terminal::Profile profile = fetch_profile(context, who);
  do {
    fetch_games(context, profile, std::min(history_page, games - profile.games.size()));
  } while (profile.games.size() < games && !profile.next.is_null());
  for (terminal::PastGame& game : profile.games) game.cells.push_back(game.match);
  for (const std::string& line : plain_lines(profile_list(profile, 0))) context.print(line);
}

// One of the keys of add_relation().
void act_on(Context& context, const terminal::Person& person, char key) {
  const client::Session& session = context.session();
  if (key == 'c') context.nest([&] { challenge(context, person); });
  if (key == 'f')
    relate(context, person.id, Relation::follow, !session.own("following").contains(person.id));
  if (key == 'b')
    relate(context, person.id, Relation::block, !session.own("blocked").contains(person.id));
  if (key != 'o') return;
  const bool off = session.own("preferences").value("challenges", Json()) == false;
  context.call({{"type", "set_preferences"}, {"challenges", off}});
}

}  // namespace

void show_profile(Context& context, const Json& who) {
  terminal::Profile profile = fetch_profile(context, who);
  fetch_games(context, profile, history_page);
  std::string note;
  for (std::size_t pool = 0, row = 0;;) {
    terminal::List list = profile_list(profile, pool);
    add_relation(list, profile, context.watch_me());
    if (!note.empty()) list.note = std::exchange(note, "");
    terminal::ListScreen screen(std::move(list), row);
    context.show(screen);
    row = screen.cursor();
    if (screen.picked()) {
      const std::string& match = profile.games[row].match;
      const auto record = context.fetch_record(match);
      if (record) context.nest([&] { show_replay(context, *record, {match}); });
      if (!record) note = record.error();
    } else if (screen.pressed() == terminal::List::more) {
      fetch_games(context, profile, history_page);
    } else if (screen.pressed() == '<' || screen.pressed() == '>') {
      pool = terminal::turned(pool, profile.pools.size(), screen.pressed() == '>');
    } else if (screen.pressed() == terminal::ReportForm::shortcut) {
      note = report_player(context, profile.person, "");
    } else if (screen.pressed() != 0) {
      try {
        act_on(context, profile.person, screen.pressed());
      } catch (const Declined& declined) {
        note = declined.what();
      }
    } else {
      return;
    }
  }
}

int profile(const GlobalFlags& global, const std::optional<std::string>& name, std::size_t games) {
  Context context(global, server_in(global));
  const Json who = name ? Json{{"name", *name}} : Json::object();
  if (!is_interactive()) {
    print_profile(context, who, games);
    return 0;
  }
  terminal::require_terminal();
  with_lobby(context, [&] { show_profile(context, who); });
  return 0;
}

}  // namespace inarow::cli
