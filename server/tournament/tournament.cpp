#include "server/tournament/tournament.hpp"

#include <climits>

#include "common/tournament/pairing.hpp"
#include "protocol/codec/reasons.hpp"
#include "protocol/codec/request_fields.hpp"
#include "server/match/entry_json.hpp"

namespace inarow::tournament {
namespace {

using wire::word;

constexpr std::size_t acts_kept = 100;

Outcome outcome_of(const games::Outcome& result) {
  const bool unplayed = result.reason == "forfeit" || is_undecided(result.reason);
  if (!result.winner) return unplayed ? Outcome::both_forfeited : Outcome::draw;
  if (*result.winner == Seat::first)
    return unplayed ? Outcome::first_won_by_forfeit : Outcome::first_won;
  return unplayed ? Outcome::second_won_by_forfeit : Outcome::second_won;
}

class Applier {
 public:
  Applier(Tournament& tournament, const Field& event, Instant at)
      : t_(tournament), event_(event), at_(at) {}

  void created() {
    t_.terms = wire::read_tournament_terms(event_["terms"]);
    t_.organiser = wire::optional_text(event_, "organiser", wire::max_name_bytes);
    t_.passcode_hash = wire::optional_text(event_, "passcode_hash", wire::max_name_bytes);
    t_.pool = wire::optional_text(event_, "pool", wire::max_name_bytes);
    t_.correspondence = event_["correspondence"].boolean();
    t_.shares_deal = event_["shares_deal"].boolean();
    t_.automatic = t_.terms.starts_at.has_value();
    t_.progressed_at = at_;
  }

  void entered() {
    const auto [place, is_new] = t_.entrants.emplace(word(event_["player"]), t_.players.size());
    if (is_new) {
      t_.players.push_back({place->first});
      t_.history.ratings.push_back(event_["rating"].integer(INT_MIN, INT_MAX));
    }
    t_.players[place->second].attendance = Attendance::active;
  }

  void left() { stop_pairing(Attendance::left); }

  void removed() {
    t_.removed.insert(word(event_["player"]));
    stop_pairing(Attendance::removed);
    log({{"player", word(event_["player"])}});
  }

  void started() {
    t_.status = Status::playing;
    t_.started_at = t_.progressed_at = at_;
    log();
  }

  void paired() {
    const int round = ++t_.history.rounds;
    for (const Field& game : event_["games"].items(t_.players.size())) {
      const auto seats = game["seats"].items(2);
      const Pairing pairing{entrant_in(seats.at(0)), entrant_in(seats.at(1))};
      for (const Entrant entrant : {pairing.first, pairing.second}) {
        t_.players[entrant].games.push_back(t_.boards.size());
        t_.players[entrant].paired_at = at_;
      }
      const bool walkover = wire::flag(game, "walkover");
      t_.board_numbers[word(game["match"])] = t_.boards.size();
      t_.boards.push_back({word(game["match"]), {}, walkover, !walkover});
      t_.history.games.push_back({round, pairing});
      ++t_.undecided;
      walkover ? decide(t_.boards.size() - 1, result_in(game)) : void(++t_.live_games[round]);
    }
    if (const auto bye = event_.find("bye")) t_.history.byes.push_back({round, entrant_in(*bye)});
    if (!t_.is(System::arena)) log({{"round", round}});
  }

  // A match has ended. That counts unless the organiser has ruled on it, or ended the event.
  void played() {
    const std::size_t number = board_in(event_);
    const Game& game = t_.history.games[number];
    t_.boards[number].live = false;
    if (--t_.live_games[game.round] == 0) t_.live_games.erase(game.round);
    if (t_.boards[number].result || t_.status == Status::finished) return;
    const games::Outcome result = result_in(event_);
    decide(number, result);
    for (const Seat seat : both_seats) {
      Attendance& attendance =
          t_.players[seat == Seat::first ? game.players.first : game.players.second].attendance;
      if (result.reason == "no_show" && result.winner != seat && attendance == Attendance::active)
        attendance = Attendance::absent;
    }
  }

  void corrected() {
    const std::size_t number = board_in(event_);
    const Game& game = t_.history.games[number];
    decide(number, result_in(event_));
    log({{"match", t_.boards[number].match},
         {"round", game.round},
         {"seats", {t_.players[game.players.first].id, t_.players[game.players.second].id}},
         {"result", event_["result"].json()}});
  }

  void announced() { log({{"text", event_["text"].json()}}); }

  void delayed() {
    t_.terms.delay = event_["delay_ms"].millis();
    log({{"delay_ms", t_.terms.delay.count()}});
  }

  void unattended() {
    t_.automatic = true;
    t_.progressed_at = at_;
    log();
  }

  void continued() { t_.next = word(event_["next"]); }

  void ended() {
    t_.status = Status::finished;
    t_.reason = word(event_["reason"]);
    log({{"reason", t_.reason}});
  }

 private:
  [[nodiscard]] Entrant entrant_in(const Field& field) const {
    const auto found = t_.entrants.find(word(field));
    if (found == t_.entrants.end()) field.reject("has not entered");
    return found->second;
  }

  [[nodiscard]] std::size_t board_in(const Field& field) const {
    const auto found = t_.board_numbers.find(word(field["match"]));
    if (found == t_.board_numbers.end()) field["match"].reject("has not been paired");
    return found->second;
  }

  static games::Outcome result_in(const Field& field) {
    games::Outcome result{.reason = word(field["result"]["reason"])};
    if (const auto winner = field["result"].find("winner")) result.winner = winner->seat();
    return result;
  }

  void decide(std::size_t number, const games::Outcome& result) {
    t_.history.games[number].outcome = outcome_of(result);
    if (std::exchange(t_.boards[number].result, result)) return;
    --t_.undecided;
    t_.progressed_at = at_;
  }

  // Before the start, that takes them off the list.
  void stop_pairing(Attendance attendance) {
    const Entrant entrant = entrant_in(event_["player"]);
    t_.players[entrant].attendance = attendance;
    if (t_.status != Status::waiting) return;
    t_.entrants.erase(t_.players[entrant].id);
    t_.players.erase(t_.players.begin() + entrant);
    t_.history.ratings.erase(t_.history.ratings.begin() + entrant);
    for (auto& [id, place] : t_.entrants) place -= place > entrant ? 1 : 0;
  }

  void log(Json act = Json::object()) {
    act["type"] = event_["type"].json();
    act["at"] = millis_of(at_);
    act["by"] = wire::flag(event_, "directed") ? "organiser" : "server";
    t_.log.push_back(std::move(act));
    if (t_.log.size() > acts_kept) t_.log.pop_front();
    ++t_.acts;
  }

  Tournament& t_;
  const Field& event_;
  Instant at_;
};

}  // namespace

const Participant* Tournament::find(const std::string& player) const {
  const auto found = entrants.find(player);
  return found == entrants.end() ? nullptr : &players[found->second];
}

std::vector<Entrant> Tournament::active() const {
  std::vector<Entrant> found;
  for (Entrant entrant = 0; entrant < std::ssize(players); ++entrant) {
    if (players[entrant].attendance == Attendance::active) found.push_back(entrant);
  }
  return found;
}

bool Tournament::is_playing(Entrant entrant) const {
  const std::vector<std::size_t>& games = players[entrant].games;
  return !games.empty() && boards[games.back()].live;
}

int Tournament::rounds() const {
  if (!is(System::round_robin)) return terms.rounds;
  return terms.cycles * rounds_per_cycle(std::max(2, static_cast<int>(players.size())));
}

void apply(Tournament& tournament, const Field& event, Instant at) {
  static constexpr auto types =
      names<std::size_t>("created", "entered", "left", "removed", "started", "paired", "played",
                         "corrected", "announced", "delayed", "unattended", "continued", "ended");
  static constexpr std::array steps{&Applier::created, &Applier::entered,    &Applier::left,
                                    &Applier::removed, &Applier::started,    &Applier::paired,
                                    &Applier::played,  &Applier::corrected,  &Applier::announced,
                                    &Applier::delayed, &Applier::unattended, &Applier::continued,
                                    &Applier::ended};
  (Applier(tournament, event, at).*steps.at(event["type"].one_of(types)))();
  tournament.changed_at = at;
}

}  // namespace inarow::tournament
