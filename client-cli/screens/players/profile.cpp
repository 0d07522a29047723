#include "client-cli/screens/players/profile.hpp"

#include <climits>

#include <optional>
#include <string>
#include "client-cli/games/catalog/catalog.hpp"
#include "client-cli/screens/players/chart.hpp"
#include "client-cli/screens/players/report_form.hpp"
#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/me.hpp"
#include "client-cli/terminal/words/moderation.hpp"
#include "client-cli/terminal/words/refusals.hpp"
#include "client-cli/terminal/words/screens.hpp"
#include "client-cli/terminal/words/wording.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_rival = 14;
constexpr int widest_profile_name = 40;
constexpr int chart_rows = 6;
constexpr int least_chart_width = 16;

Instant instant_in(const Field& time) {
  constexpr Millis year_9999{253'402'214'400'000};
  return Instant(time.millis(Millis{0}, year_9999));
}

PoolRecord read_pool(const std::string& name, const Field& pool) {
  const auto count = [&](const char* member) { return pool[member].integer(0, INT_MAX / 3); };
  PoolRecord record{{pool_name(name), rating_text(read_rating(pool)),
                     say::tally(count("wins"), count("losses"), count("draws"))},
                    count("wins") + count("losses") + count("draws")};
  for (const Field& point : pool["chart"].items(max_state_items)) {
    const auto pair = point.items(2);
    if (pair.size() < 2) point.reject("must be a time and a value");
    record.chart.push_back(pair[1].integer(-max_rating, max_rating));
  }
  return record;
}

PastGame read_past_game(const Field& game, const std::string& player) {
  std::optional<Seat> own;
  std::string change;
  std::string rival;
  Seat seat = Seat::first;
  for (const Field& place : game["seats"].items(2)) {
    const Seat here = std::exchange(seat, Seat::second);
    if (!place.find("player")) continue;
    Person person = read_person(place);
    if (person.id == player && !own) {
      own = here;
      if (person.change) change = change_text(*person.change);
    } else {
      person.change.reset();
      rival = titled(person, widest_rival);
    }
  }
  const auto score = game.find("score");
  return {game["match"].text(1, max_state_items),
          {date_text(instant_in(game["ended_at"])),
           score ? number_text(score->integer64(0, Field::max_exact))
                 : outcome_for(game["result"], own),
           change, rival, terms_text(game)}};
}

std::vector<std::string> rating_lines(const Profile& profile, std::size_t pool, int width,
                                      Look look) {
  if (profile.pools.empty()) return {};
  const List table{.row = [&](std::size_t row, Look) { return profile.pools[row].cells; }};
  std::vector<std::string> lines = aligned(table, 0, profile.pools.size(), look);
  int indent = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    lines[i].insert(0, i == pool ? "* " : "  ");
    indent = std::max(indent, width_of(lines[i]) + 3);
  }
  if (width - indent >= least_chart_width) {
    const auto chart =
        chart_lines(profile.pools[pool].chart, {width - indent - 1, chart_rows}, look);
    lines.resize(std::max(lines.size(), chart.size()));
    for (std::size_t i = 0; i < chart.size(); ++i) {
      lines[i] += std::string(indent - width_of(lines[i]), ' ') + chart[i];
    }
  }
  lines.emplace_back();
  return lines;
}

}  // namespace

std::string outcome_for(const Field& result, std::optional<Seat> seat) {
  if (find_term(say::cancellations, result["reason"].text(0, max_state_items)) != nullptr) {
    return say::undecided();
  }
  const auto winner = result.find("winner");
  if (!winner) return result["reason"].json() == "no_show" ? say::undecided() : say::drew();
  return winner->seat() == seat ? say::won() : say::lost();
}

Profile read_profile(const Field& reply) {
  Profile profile{read_person(reply), instant_in(reply["created_at"])};
  if (const auto takes = reply.find("takes_challenges"))
    profile.takes_challenges = takes->boolean();
  const Field ratings = reply["ratings"];
  for (const auto& entry : ratings.json().items()) {
    profile.pools.push_back(read_pool(entry.key(), ratings[entry.key()]));
  }
  std::ranges::stable_sort(profile.pools, std::greater{}, &PoolRecord::games);
  return profile;
}

void add_history(Profile& profile, const Field& reply) {
  for (const Field& game : reply["matches"].items(max_state_items)) {
    profile.games.push_back(read_past_game(game, profile.person.id));
  }
  profile.next = reply.json().value("next", Json());
}

List profile_list(const Profile& profile, std::size_t pool) {
  List list{
      .title =
          say::profile_title(titled(profile.person, widest_profile_name), date_text(profile.since)),
      .size = profile.games.size(),
      .row = [&](std::size_t row, Look) { return profile.games[row].cells; },
      .above = [&profile, pool](
                   Size room, Look look) { return rating_lines(profile, pool, room.width, look); },
      .if_empty = say::no_history(),
      .opens = say::replay(),
      .has_more = !profile.next.is_null()};
  if (profile.pools.size() > 1) list.keys.push_back({'>', say::chart()});
  return list;
}

void add_relation(List& list, const Profile& profile, const client::Session& session) {
  const Person& person = profile.person;
  if (person.id == session.player().id) {
    const bool open = session.own("preferences").value("challenges", Json()) != false;
    list.keys.push_back({'o', open ? say::turn_challenges_off() : say::turn_challenges_on()});
    if (!open) list.note = say::challenges_are_off();
  } else if (session.own("blocked").contains(person.id)) {
    list.keys.push_back({'b', say::unblock()});
    list.note = say::now_blocked(short_name(person, widest_profile_name));
  } else if (!person.built_in) {
    const bool followed = session.own("following").contains(person.id);
    if (profile.takes_challenges) list.keys.push_back({'c', say::challenge()});
    list.keys.push_back({'f', followed ? say::unfollow() : say::follow()});
    list.keys.push_back({'b', say::block()});
    if (followed) list.note = say::now_following(short_name(person, widest_profile_name));
    if (!profile.takes_challenges) list.note = translate(say::reasons, "challenges_off");
  }
  if (person.id != session.player().id && !person.built_in)
    list.keys.push_back({ReportForm::shortcut, say::report()});
}

}  // namespace inarow::terminal
