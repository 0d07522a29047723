#include "tests/simulation/simulator/stored_tournament.hpp"

#include <algorithm>

#include "tests/simulation/simulator/model.hpp"

namespace inarow::simulation {
namespace {

double points_of(std::size_t seat, const Json& result) {
  if (result.is_null()) return 0;
  if (!result.at("winner").is_null()) return result.at("winner") == seat ? 1 : 0;
  const auto reason = result.at("reason").get<std::string>();
  return reason != "forfeit" && is_played_out(reason) ? 0.5 : 0;
}

}  // namespace

void StoredTournament::append(Seq seq, const Json& entry) {
  expect(number_of(seq) == tables_.size() + 1, Promise::once, "Entry {} of {} follows entry {}.",
         number_of(seq), id_, tables_.size());
  last_at_ = Instant{Millis{entry.at("at").get<long>()}};
  for (const Json& event : entry.at("events")) apply(event);
  tables_.push_back(table());
}

void StoredTournament::apply(const Json& event) {
  const auto type = event.at("type").get<std::string>();
  const std::string player = event.value("player", "");
  env_.count(fmt::format("tournament {}{}", type,
                         type == "ended" ? ": " + event.at("reason").get<std::string>() : ""));
  if (type == "created") {
    terms_ = event.at("terms");
    organiser_ = event.at("organiser").get<std::string>();
  } else if (type == "entered") {
    players_[player] = "active";
    ever_.insert(player);
  } else if (type == "left" || type == "removed") {
    players_.at(player) = type;
    if (status_ == "waiting") players_.erase(player);
  } else if (type == "started" || type == "ended") {
    status_ = type == "started" ? "playing" : "finished";
  } else if (type == "delayed") {
    terms_["delay_ms"] = event.at("delay_ms");
  } else if (type == "paired") {
    pair(event);
  } else if (type == "played") {
    report(event.at("match").get<std::string>());
  } else if (type == "corrected") {
    Game& game = games_.at(event.at("match").get<std::string>());
    game.rulings.push_back(game.result = event.at("result"));
  }
}

void StoredTournament::pair(const Json& event) {
  env_.count(fmt::format("{} round of {}", terms_.value("system", ""), terms_.value("game", "")));
  if (++round_ > 1) env_.count("later round");
  std::set<Json> busy;
  if (event.contains("bye")) byes_.insert(busy.insert(event.at("bye")).first->get<std::string>());
  for (const Json& paired : event.at("games")) {
    const auto match = paired.at("match").get<std::string>();
    Game game{round_, paired.at("seats"), Millis{terms_.at("delay_ms").get<long>()}, last_at_};
    Json winner;
    for (std::size_t seat = 0; seat < 2; ++seat) {
      expect(busy.insert(game.seats.at(seat)).second, Promise::paired,
             "Round {} of {} has {} twice.", round_, id_, to_text(game.seats[seat]));
      const bool is_active = players_.at(game.seats[seat].get<std::string>()) == "active";
      is_active ? void(winner = seat) : void(game.walkover = true);
    }
    const auto meetings = std::ranges::count_if(games_, [&game](const auto& other) {
      const Json& seats = other.second.seats;
      return seats == game.seats || seats == Json::array({game.seats[1], game.seats[0]});
    });
    expect(terms_.at("system") != "round_robin" || terms_.at("cycles") > meetings, Promise::paired,
           "{} meet once too often in {}.", to_text(game.seats), id_);
    if (game.walkover) {
      env_.count("walkover");
      game.rulings.push_back(game.result = {{"winner", winner}, {"reason", "forfeit"}});
    }
    expect(!matches_.contains(match) && games_.emplace(match, std::move(game)).second,
           Promise::paired, "{} is paired again by {}.", match, id_);
  }
}

void StoredTournament::report(const std::string& match) {
  Game& game = games_.at(match);
  const StoredMatch& stored = matches_.at(match);
  expect(stored.finished() && !std::exchange(game.reported, true), Promise::scored,
         "{} takes the result of {} early, or again.", id_, match);
  if (!game.rulings.empty() || finished()) return env_.count("result that does not count");
  game.result = stored.public_state().at("result");
  if (game.result.at("reason") != "no_show") return;
  for (std::size_t seat = 0; seat < 2; ++seat) {
    std::string& status = players_.at(game.seats[seat].get<std::string>());
    if (game.result.at("winner") != seat && status == "active") status = "absent";
  }
}

void StoredTournament::check_pairings() const {
  for (const auto& [id, game] : games_) {
    const auto found = matches_.find(id);
    expect((found == matches_.end()) == game.walkover, Promise::paired,
           "Game {} of {} must have a match if both players are active, and only then.", id, id_);
    if (game.walkover) continue;
    const match::Match& match = found->second.now();
    expect(match.origin.parent == id_ &&
               game.seats ==
                   Json::array({match.seated.first->player.id, match.seated.second->player.id}),
           Promise::paired, "{} is not the game that {} paired.", id, id_);
    // A round robin draws its order anew for each round, from the time of its start.
    expect(match.started_at == game.paired_at, Promise::paired,
           "The entry that pairs {} is not dated when that was decided.", id);
  }
}

std::vector<std::string> StoredTournament::dealt_with(const std::string& match) const {
  if (terms_.at("system") == "arena") return {match};
  std::vector<std::string> found;
  for (const auto& [id, game] : games_) {
    if (game.round == games_.at(match).round && !game.walkover) found.push_back(id);
  }
  return found;
}

Json StoredTournament::table() const {
  Json table{{"status", status_}};
  for (const auto& [player, status] : players_) {
    double score = terms_.at("system") == "swiss" ? static_cast<double>(byes_.count(player)) : 0;
    for (const auto& [id, game] : games_) {
      for (std::size_t seat = 0; seat < 2; ++seat)
        score += game.seats[seat] == player ? points_of(seat, game.result) : 0;
    }
    table[player] = {score, status};
  }
  for (const auto& [id, game] : games_) table[id] = {game.round, game.seats, game.result};
  return table;
}

Json table_of(const Json& state) {
  Json table{{"status", state.at("status")}};
  for (const auto& [player, row] : state.at("players").items())
    table[player] = {row.at("score"), row.at("status")};
  for (const auto& [id, game] : state.at("games").items())
    table[id] = {game.at("round"), game.at("seats"), game.at("result")};
  return table;
}

}  // namespace inarow::simulation
