#include "client-cli/screens/tournament/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <map>

#include "client-cli/terminal/canvas/text.hpp"
#include "client-cli/terminal/pane/match_view.hpp"
#include "client-cli/terminal/words/lobby.hpp"
#include "client-cli/terminal/words/tournament.hpp"
#include "client-cli/terminal/words/wording.hpp"
#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"

namespace inarow::terminal {
namespace {

constexpr int widest_entrant = 16;

std::string points_text(const Field& row, std::string_view name) {
  const auto points = row.find(name);
  return points && points->json().is_number() ? fmt::format("{:g}", points->json().get<double>())
                                              : "";
}

// By player id.
std::map<std::string, std::string> last_games(const Field& state) {
  std::map<int, std::pair<std::string, Field>> by_number;
  for (const auto& entry : state["games"].json().items()) {
    const Field game(entry.value(), "game");
    if (!game.find("walkover"))
      by_number.try_emplace(game["number"].integer(0, INT_MAX), entry.key(), game);
  }
  std::map<std::string, std::string> last;
  for (const auto& [number, game] : by_number) {
    for (const Field& seat : game.second["seats"].items(2))
      last[seat.text(0, max_state_items)] = game.first;
  }
  return last;
}

std::string object_of_act(const Field& act) {
  const auto name = [](const Field& player) {
    return short_name(read_player(player), widest_entrant);
  };
  if (const auto text = act.find("text")) return text->text(0, max_state_items);
  if (const auto player = act.find("player")) return name(*player);
  if (const auto delay = act.find("delay_ms")) return span_text(delay->millis());
  if (const auto reason = act.find("reason"))
    return translate(say::event::endings, reason->text(0, max_state_items));
  if (const auto seats = items_in(act, "seats"); seats.size() == 2)
    return fmt::format("{} {} {}", name(seats[0]), result_text(act["result"]), name(seats[1]));
  return act["type"].json() == "paired" ? member_text(act.json(), "round") : "";
}

std::string act_text(const Field& act) {
  const std::string& type = act["type"].text(0, max_state_items);
  const Phrase* known = find_term(say::event::acts, type);
  return known != nullptr ? (*known)(object_of_act(act)) : type;
}

// The keys are numbers, which JSON sorts as text.
std::map<long long, Field, std::greater<>> newest_acts(const Field& state) {
  std::map<long long, Field, std::greater<>> acts;
  for (const auto& entry : state["log"].json().items())
    acts.try_emplace(std::strtoll(entry.key().c_str(), nullptr, 10), entry.value(), "act");
  return acts;
}

}  // namespace

std::string result_text(const Field& result) {
  const Json& reason = result["reason"].json();
  const bool unplayed = reason == "forfeit" || reason == "no_show";
  const auto winner = result.find("winner");
  if (winner)
    return std::string(winner->seat() == Seat::first ? "1-0" : "0-1") + (unplayed ? "f" : "");
  return unplayed || reason == "stopped" || reason == "expired" ? "0-0" : say::event::draw();
}

std::vector<std::string> EventTable::lines(std::size_t first, std::size_t last) const {
  std::vector<std::vector<std::string>> cells{heading};
  for (std::size_t row = first; row < last; ++row) cells.push_back(rows[row].cells);
  return in_columns(cells);
}

EventTable standings_table(const Field& state, const Json& players, const std::string& me) {
  namespace words = say::event;
  const bool is_swiss = state["system"].json() == "swiss";
  EventTable table{{"#", say::column_player(), "", words::column_score(),
                    is_swiss ? words::column_buchholz() : "", words::column_berger(),
                    words::column_results()}};
  auto games = last_games(state);
  for (const auto& entry : players.items()) {
    const Field row(entry.value(), "player");
    Person person = read_player(row["player"]);
    person.rating = Rating{row["rating"].integer(-max_rating, max_rating)};
    const int rank = row["rank"].integer(0, INT_MAX);
    const Phrase* away = find_term(words::attendance, row["status"].text(0, max_state_items));
    table.rows.push_back(
        {entry.key(),
         rank,
         {std::to_string(rank), titled(person, widest_entrant), away != nullptr ? (*away)() : "",
          points_text(row, "score"), points_text(row, "buchholz"),
          points_text(row, "sonneborn_berger"), row["results"].text(0, max_state_items)},
         titled(person, widest_entrant),
         games[entry.key()],
         entry.key() == me});
  }
  std::ranges::stable_sort(table.rows, {}, &EventRow::order);
  return table;
}

EventTable pairings_table(const Field& state, const Json& players, const std::string& me) {
  namespace words = say::event;
  const bool has_rounds = state["system"].json() != "arena";
  EventTable table{{"#", has_rounds ? words::column_round() : "", words::column_first(),
                    words::column_result(), words::column_second(), ""}};
  // A large event's state has rows only for its leaders.
  const auto name = [&](const Field& game, std::size_t seat) {
    const std::string& id = game["seats"].items(2)[seat].text(0, max_state_items);
    auto row = state["players"].find(id);
    if (!row) row = Field(players).find(id);
    if (row) return titled(read_player((*row)["player"]), widest_entrant);
    const auto names = items_in(game, "names");
    return seat < names.size() ? fit(names[seat].text(0, max_state_items), widest_entrant) : "?";
  };
  for (const auto& entry : state["games"].json().items()) {
    const Field game(entry.value(), "game");
    const auto seats = game["seats"].items(2);
    if (seats.size() != 2) game["seats"].reject("must have two players");
    const int round = game["round"].integer(0, INT_MAX);
    const int number = game["number"].integer(0, INT_MAX);
    const auto result = game.find("result");
    const Phrase* remark =
        result ? find_term(words::remarks, (*result)["reason"].text(0, max_state_items)) : nullptr;
    table.rows.push_back(
        {entry.key(),
         number - std::int64_t{round} * INT_MAX,
         {std::to_string(number), has_rounds ? std::to_string(round) : "", name(game, 0),
          result ? result_text(*result) : "*", name(game, 1), remark != nullptr ? (*remark)() : ""},
         std::to_string(number),
         game.find("walkover") ? "" : entry.key(),
         seats[0].json() == me || seats[1].json() == me});
  }
  std::ranges::stable_sort(table.rows, {}, &EventRow::order);
  return table;
}

EventTable log_table(const Field& state, int width) {
  constexpr int time_width = 13;
  EventTable table{{"", ""}};
  for (const auto& [number, act] : newest_acts(state)) {
    // Only an act's first row has a time, so no announcement can pass for another act.
    std::string time = local_time_text(Instant{act["at"].millis()});
    int part = 0;
    for (const std::string& line : wrap(act_text(act), width - time_width))
      table.rows.push_back(
          {.id = fmt::format("{}.{}", number, part++), .cells = {std::exchange(time, ""), line}});
  }
  return table;
}

std::string last_announcement(const Field& state) {
  for (const auto& [number, act] : newest_acts(state)) {
    if (act["type"].json() == "announced") return act_text(act);
  }
  return "";
}

Json parse_result(std::string_view text) {
  const std::string word = lower_case(stripped(text));
  if (word == "draw" || word == "0-0") return {{"winner", nullptr}, {"forfeit", word == "0-0"}};
  for (const auto& [score, seat] : {std::pair<std::string, int>{"1-0", 0}, {"0-1", 1}}) {
    if (word == score || word == score + "f") return {{"winner", seat}, {"forfeit", word != score}};
  }
  throw std::invalid_argument(say::event::bad_result());
}

}  // namespace inarow::terminal
