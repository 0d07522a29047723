#include "server/host/tournaments/effects.hpp"

#include "protocol/codec/request.hpp"
#include "server/host/matches/commands.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/matches/passcode.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/rooms/room.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"
#include "server/store/features/fair_play.hpp"
#include "server/store/features/history.hpp"
#include "server/store/features/notes.hpp"
#include "server/tournament/view.hpp"

namespace inarow::host {
namespace {

using tournament::Tournament;

void set_member(Plan& plan, const std::string& id, const Tournament& t, const std::string& player,
                Instant now) {
  Json summary = tournament::summary(t);
  for (const char* changing : {"status", "entrants", "rounds"}) summary.erase(changing);
  const bool owner = player == t.organiser;
  plan.writes.emplace_back(store::SetMember{id, player, now, owner,
                                            owner || t.find(player) != nullptr, to_text(summary)});
  plan.changed.push_back(player);
}

void reveal_round(Plan& plan, const std::string& id, const Tournament& t, int round) {
  for (std::size_t number = 0; number < t.boards.size(); ++number) {
    if (t.history.games[number].round != round || t.boards[number].walkover) continue;
    const store::Note note{t.boards[number].match, id, "reveal"};
    plan.writes.emplace_back(store::SetParent{note.recipient, id});
    plan.writes.emplace_back(store::AddNote{note});
    plan.jobs.emplace_back(note.recipient, note);
  }
}

// The next event of a series is made as this one starts, or fails to: so it is made once.
void continue_series(PairedRound& round, const std::string& id, const Tournament& t,
                     const games::Traits& traits, Instant now) {
  wire::TournamentTerms terms = t.terms;
  *terms.starts_at += terms.every * (std::max(now - *terms.starts_at, Millis{}) / terms.every + 1);
  const std::string next = new_tournament_id();
  add_tournament(
      round.effects, {next}, {},
      tournament::created(terms, traits, t.organiser, inherited_hash(id, t.passcode_hash)), now);
  round.events.push_back({{"type", "continued"}, {"next", next}});
}

// Makes a round's matches.
class Seating {
 public:
  Seating(const games::Catalog& catalog, const std::string& id, const Tournament& tournament,
          const store::FieldRows& field, Instant now)
      : catalog_(catalog), id_(id), t_(tournament), field_(field), now_(now) {}

  // Nothing if the terms name what the server no longer has, such as a level.
  [[nodiscard]] OrRefusal<games::Spec> spec() const {
    return catalog_.plan(t_.terms.game, t_.terms.options,
                         {t_.shares_deal ? shared_ : random_secret(), day_of(now_)});
  }

  void add(Plan& plan, const Json& game) const {
    const auto match = game.at("match").get<std::string>();
    const auto players = game.at("seats").get<std::array<std::string, 2>>();
    const bool rated = t_.terms.rated && are_same_kind(players[0], players[1]);
    std::vector<match::Seated> seated;
    for (const Seat seat : both_seats) {
      const std::string& player = players.at(number_of(seat));
      seated.push_back({seat, {player}});
      if (rated) seated.back().rating = rating_of(player);
      if (!t_.correspondence) clear_table(plan, player);
    }
    add_match(plan.writes, {match}, {},
              match::create({.spec = spec().value(),
                             .rated = rated,
                             .listed = t_.terms.listed && t_.passcode_hash.empty(),
                             .parent = id_,
                             .policy = {true, true, t_.shares_deal, t_.terms.delay}},
                            seated, now_));
    plan.writes.emplace_back(store::SetParent{match, id_, t_.shares_deal});
    plan.new_topics.push_back(match);
  }

 private:
  [[nodiscard]] match::SeatRating rating_of(const std::string& player) const {
    const auto own = field_.ratings.find(player);
    return shown(own == field_.ratings.end() ? rating::Rating{} : rested(own->second, now_).rating);
  }

  // So that they are not drawn into another live game meanwhile. Neither write can conflict, or one
  // player who cancels a seek could fail the round.
  void clear_table(Plan& plan, const std::string& player) const {
    if (std::ranges::count(field_.seeks, player, &store::SeekRow::player) > 0) {
      plan.writes.emplace_back(store::CloseSeeksOf{player, now_, "playing", true});
      plan.changed.push_back(player);
    }
    for (const auto& [offerer, match] : field_.rematch_offers) {
      if (offerer != player) continue;
      plan.writes.emplace_back(store::RemoveRematchOffer{match});
      plan.jobs.emplace_back(match, match_command(job::Forfeit{player}));
    }
  }

  const games::Catalog& catalog_;
  const std::string& id_;
  const Tournament& t_;
  const store::FieldRows& field_;
  Instant now_;
  Secret shared_ = random_secret();
};

}  // namespace

std::string new_tournament_id() { return std::string(wire::tournament_prefix) + random_id(); }

void add_tournament(Plan& plan, const store::Creation& creation, const IdempotencyKey& key,
                    const Json& created, Instant now) {
  Room::create(plan, {creation, "tournament", 0, now, key.player, key.key}, {created});
  Tournament made;
  apply(made, Field(created), now);
  if (!made.organiser.empty()) set_member(plan, creation.match, made, made.organiser, now);
}

void add_effects(Plan& plan, const std::string& id, const Tournament& t, const Json& event,
                 Instant now) {
  const auto type = event.at("type").get<std::string>();
  if (type == "entered" || type == "left" || type == "removed")
    set_member(plan, id, t, event.at("player").get<std::string>(), now);
  if (type == "played" && t.shares_deal) {
    const int round =
        t.history.games[t.board_numbers.at(event.at("match").get<std::string>())].round;
    if (!t.live_games.contains(round)) reveal_round(plan, id, t, round);
  }
  if (type != "ended") return;
  plan.writes.emplace_back(store::Finish{id, now, store::Shown::to_nobody, "{}"});
  for (const tournament::Participant& player : t.players) plan.changed.push_back(player.id);
  if (!t.organiser.empty()) plan.changed.push_back(t.organiser);
}

PairedRound pair_round(const games::Catalog& catalog, const std::string& id, const Tournament& t,
                       std::span<const tournament::Entrant> available,
                       const store::FieldRows& field, Instant now) {
  const Seating seating(catalog, id, t, field, now);
  const auto spec = seating.spec();
  if (!spec) return {{tournament::ended("unplayable")}};

  PairedRound round;
  std::vector<tournament::Entrant> present;
  for (const tournament::Entrant entrant : available) {
    const std::string& player = t.players[entrant].id;
    if (field.players.contains(player) && acting_player(field.players.at(player))) {
      present.push_back(entrant);
    } else {
      round.events.push_back(tournament::leave(t, player).at(0));
    }
  }
  for (Json& event : tournament::pair(t, present, now, random_id)) {
    for (const Json& game : event.value("games", Json::array())) {
      if (!game.contains("walkover")) seating.add(round.effects, game);
    }
    round.events.push_back(std::move(event));
  }
  if (t.status == match::Status::waiting && t.terms.every > Millis{})
    continue_series(round, id, t, games::build(*spec)->traits(), now);
  return round;
}

}  // namespace inarow::host
