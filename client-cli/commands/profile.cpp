#include "client-cli/terminal/players/profile.hpp"

#include "client-cli/commands/players.hpp"
#include "client-cli/commands/sitting.hpp"
#include "client-cli/terminal/screens/outage.hpp"
#include "client-cli/terminal/words/lobby.hpp"

namespace inarow::cli {
namespace {

constexpr std::size_t history_page = 50;

terminal::Profile fetch_profile(Visit& visit, Json who) {
  who["type"] = "profile";
  const auto reply = visit.try_call(std::move(who));
  if (reply) return terminal::read_profile(Field(*reply));
  throw Declined(reply.error().code == "not_found" ? terminal::say::no_such_player()
                                                   : terminal::refusal_text(reply.error()));
}

void fetch_games(Visit& visit, terminal::Profile& profile, std::size_t count) {
  const Json reply = visit.call({{"type", "history"},
                                 {"player", profile.person.id},
                                 {"before", profile.next},
                                 {"limit", count}});
  add_history(profile, Field(reply));
}

void print_profile(Visit& visit, const Json& who, std::size_t games) {
  terminal::Profile profile = fetch_profile(visit, who);
  do {
    fetch_games(visit, profile, std::min(history_page, games - profile.games.size()));
  } while (profile.games.size() < games && !profile.next.is_null());
  for (terminal::PastGame& game : profile.games) game.cells.push_back(game.match);
  for (const std::string& line : plain_lines(profile_list(profile, 0))) visit.print(line);
}

}  // namespace

void show_profile(Visit& visit, const Json& who) {
  terminal::Profile profile = fetch_profile(visit, who);
  fetch_games(visit, profile, history_page);
  std::string note;
  for (std::size_t pool = 0, row = 0;;) {
    terminal::List list = profile_list(profile, pool);
    list.note = std::exchange(note, "");
    terminal::ListScreen screen(std::move(list), row);
    visit.show(screen);
    row = screen.cursor();
    if (screen.picked()) {
      const std::string& match = profile.games[row].match;
      const auto record = visit.fetch_record(match);
      if (record) visit.detour([&] { show_replay(visit, *record, {match}); });
      if (!record) note = record.error();
    } else if (screen.pressed() == terminal::List::more) {
      fetch_games(visit, profile, history_page);
    } else if (screen.pressed() != 0) {
      pool = terminal::turned(pool, profile.pools.size(), screen.pressed() == '>');
    } else {
      return;
    }
  }
}

int profile(const Venue& venue, const std::optional<std::string>& name, std::size_t games) {
  Visit visit(venue, server_in(venue));
  const Json who = name ? Json{{"name", *name}} : Json::object();
  if (!is_interactive()) {
    print_profile(visit, who, games);
    return 0;
  }
  terminal::require_terminal();
  show_profile(visit, who);
  return 0;
}

}  // namespace inarow::cli
