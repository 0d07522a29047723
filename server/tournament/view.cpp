#include "server/tournament/view.hpp"

#include <fmt/format.h>

#include "server/match/entry_json.hpp"
#include "server/tournament/decide.hpp"

namespace inarow::tournament {
namespace {

// Past so many, the state has only those of today.
constexpr std::size_t few_games = 500;
constexpr std::size_t arena_leaders = 16;
constexpr std::size_t arena_results = 20;
constexpr std::size_t games_on_a_card = 100;

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

auto last(const std::vector<std::size_t>& games, std::size_t most) {
  return std::span(games).last(std::min(most, games.size()));
}

std::span<const Standing> slice(std::span<const Standing> all, std::size_t first,
                                std::size_t most) {
  all = all.subspan(std::min(first, all.size()));
  return all.first(std::min(most, all.size()));
}

// A cell that a spreadsheet takes for text, whatever it begins with.
std::string text_cell(std::string_view text) {
  std::string cell = text.find_first_of("=+-@0123456789.*(\t\r") == 0 ? "\"'" : "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

}  // namespace

View::View(const Tournament& tournament, const People& people)
    : t_(tournament), people_(people), ranking_(standings(t_.history, t_.terms.system)) {}

std::string View::results_of(Entrant entrant) const {
  const bool by_round = !t_.is(System::arena);
  std::string results(by_round ? t_.history.rounds : 0, '.');
  const std::vector<std::size_t>& games = t_.players[entrant].games;
  for (const std::size_t number : last(games, by_round ? games.size() : arena_results)) {
    const Game& game = t_.history.games[number];
    // In the order of Outcome.
    const std::string_view signs = game.players.first == entrant ? "*10=+--" : "*01=-+-";
    const bool uncounted = game.outcome == Outcome::playing && t_.status == Status::finished;
    if (!by_round) results += '.';
    results.at(by_round ? game.round - 1 : results.size() - 1) =
        uncounted ? '.' : signs.at(static_cast<std::size_t>(game.outcome));
  }
  for (const Bye& bye : t_.history.byes) {
    if (bye.player == entrant && t_.is(System::swiss)) results.at(bye.round - 1) = 'b';
  }
  return results;
}

Json View::rows(std::size_t first, std::size_t count) const {
  Json rows = Json::object();
  for (const Standing& one : slice(ranking_, first, count)) {
    const Participant& participant = t_.players[one.player];
    Json& row = rows[participant.id] = {{"player", player(participant.id)},
                                        {"rank", one.rank},
                                        {"score", one.score},
                                        {"sonneborn_berger", one.sonneborn_berger},
                                        {"rating", t_.history.ratings[one.player]},
                                        {"status", attendance_names.of(participant.attendance)},
                                        {"results", results_of(one.player)}};
    if (t_.is(System::swiss)) row["buchholz"] = one.buchholz;
  }
  return rows;
}

Json View::game(std::size_t number) const {
  const Game& game = t_.history.games[number];
  const Board& board = t_.boards[number];
  Json shown{{"round", game.round},
             {"number", number + 1},
             {"seats", {t_.players[game.players.first].id, t_.players[game.players.second].id}},
             {"result", board.result ? match::write_outcome(*board.result) : Json()}};
  if (board.walkover) shown["walkover"] = true;
  if (ranking_.size() <= small_field) return shown;
  for (const Entrant entrant : {game.players.first, game.players.second})
    shown["names"].push_back(player(t_.players[entrant].id).name);
  return shown;
}

Json View::games() const {
  Json games = Json::object();
  const auto show = [&](std::size_t number) { games[t_.boards[number].match] = game(number); };
  const bool is_small = t_.is(System::round_robin) ||
                        (t_.boards.size() <= few_games && ranking_.size() <= small_field);
  if (is_small || t_.is(System::swiss)) {
    for (std::size_t number = 0; number < t_.boards.size(); ++number) {
      if (is_small || t_.history.games[number].round == t_.history.rounds) show(number);
    }
    return games;
  }
  const std::size_t followed = ranking_.size() <= small_field ? small_field : arena_leaders;
  for (const Standing& one : slice(ranking_, 0, followed))
    std::ranges::for_each(last(t_.players[one.player].games, 1), show);
  return games;
}

Json View::log() const {
  Json log = Json::object();
  int number = t_.acts - static_cast<int>(t_.log.size());
  for (Json act : t_.log) {
    if (act.contains("player")) act["player"] = player(act["player"].get<std::string>());
    if (act.contains("seats")) {
      for (Json& seat : act["seats"]) seat = player(seat.get<std::string>());
    }
    // Their words go with them, as their chat does.
    if (act.contains("text") && player(t_.organiser).deleted) act["text"] = "";
    log[std::to_string(++number)] = std::move(act);
  }
  return log;
}

Json View::state() const {
  const auto due = next_due(t_);
  const bool has_run = t_.is(System::arena) && t_.started_at != Instant{};
  Json state = t_.terms;
  state.update(summary(t_));
  state.update({{"organiser", t_.organiser.empty() ? Json() : Json(player(t_.organiser))},
                {"reason", text_or_null(t_.reason)},
                {"next", text_or_null(t_.next)},
                {"automatic", t_.automatic},
                {"round", t_.history.rounds},
                {"next_round_at", due && due->end.empty() ? Json(millis_of(due->at)) : Json()},
                {"ends_at", has_run ? Json(millis_of(t_.ends_at())) : Json()},
                {"in_play", t_.status == Status::playing ? t_.undecided : 0}});
  state["players"] = rows(0, ranking_.size() <= small_field ? small_field : page_size);
  state["games"] = games();
  state["log"] = log();
  return state;
}

Json View::page(const wire::Standings& request) const {
  Json reply{{"entrants", ranking_.size()}};
  std::size_t first = request.from - 1;
  if (const Participant* wanted = t_.find(request.player)) {
    const auto row = std::ranges::find(ranking_, t_.entrants.at(wanted->id), &Standing::player);
    first = (row->rank - 1) / page_size * page_size;
    Json& games = reply["games"] = Json::object();
    for (const std::size_t number : last(wanted->games, games_on_a_card)) {
      Json& shown = games[t_.boards[number].match] = game(number);
      const Json& seats = shown["seats"];
      shown["opponent"] = player(seats[seats[0] == Json(wanted->id) ? 1 : 0].get<std::string>());
    }
  }
  reply["players"] = rows(first, page_size);
  return reply;
}

// With a byte order mark, without which Excel guesses the encoding.
std::string View::csv() const {
  std::string text =
      "\xEF\xBB\xBFrank,name,score,buchholz,sonneborn_berger,played,wins,rating,status,results,"
      "bot\r\n";
  for (const Standing& one : ranking_) {
    const Participant& participant = t_.players[one.player];
    text += fmt::format("{},{},{},{},{},{},{},{},{},{},{}\r\n", one.rank,
                        text_cell(player(participant.id).name), one.score,
                        t_.is(System::swiss) ? fmt::to_string(one.buchholz) : "",
                        one.sonneborn_berger, one.played, one.wins, t_.history.ratings[one.player],
                        attendance_names.of(participant.attendance),
                        text_cell(results_of(one.player)), is_bot(participant.id) ? "yes" : "");
  }
  return text;
}

Json summary(const Tournament& t) {
  const Json terms = t.terms;
  Json summary{{"status", match::status_names.of(t.status)},
               {"entrants", t.players.size()},
               {"locked", !t.passcode_hash.empty()},
               {"rounds", t.is(System::arena) ? Json() : Json(t.rounds())}};
  for (const char* name : {"name", "system", "game", "options", "rated", "minutes", "starts_at"})
    summary[name] = terms.at(name);
  return summary;
}

}  // namespace inarow::tournament
