#include "server/host/lobby/own_view.hpp"

#include <map>

#include "server/host/lobby/seekers.hpp"
#include "server/host/players/ratings.hpp"
#include "server/store/features/mutes.hpp"
#include "server/store/features/notices.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/unseen.hpp"

namespace inarow::host {
namespace {

constexpr int unfinished_shown = 200;
constexpr int ended_shown = 20;

// Reads each player once.
class SeekShower {
 public:
  SeekShower(store::Reader& reader, Instant now) : reader_(reader), now_(now) {}

  Json by_id(const std::vector<store::SeekRow>& seeks, std::set<std::string>& named) {
    Json all = Json::object();
    for (const store::SeekRow& seek : seeks) {
      const Person& poster = find(seek.player);
      Json view;
      try {
        view = seek_view(seek, poster.player, poster.ratings);
      } catch (const BadInput&) {
        continue;  // The lobby logs it.
      }
      if (!seek.addressee.empty()) view["to"] = find(seek.addressee).player;
      if (!seek.reason.empty()) view["reason"] = seek.reason;
      all[seek.id] = std::move(view);
      named.insert({seek.player, seek.addressee});
    }
    return all;
  }

 private:
  struct Person {
    Player player;
    std::vector<store::RatingRow> ratings;
  };

  const Person& find(const std::string& id) {
    const auto [known, is_new] = people_.try_emplace(id, Person{{.id = id, .deleted = true}});
    if (!is_new) return known->second;
    const auto [row, ratings] = look_up(reader_, id, store::player_with_id, store::ratings_of);
    if (!row.empty()) known->second = {row.front().player, rested(ratings, now_)};
    return known->second;
  }

  store::Reader& reader_;
  Instant now_;
  std::map<std::string, Person> people_;
};

// The oldest accounts come first, so that new ones can't crowd them out.
Listing bot_listing(const store::PlayerRow& bot, const Json& games) {
  const auto minute = std::chrono::floor<std::chrono::minutes>(bot.created_at.time_since_epoch());
  return {bot.player.id,
          -static_cast<int>(minute.count()),
          {},
          {{"player", bot.player}, {"games", games}}};
}

}  // namespace

OwnRows read_own(store::Reader& reader, const std::string& player, Instant now) {
  const auto [self, preferences, muted, relations, seeks, closed, challenges, notices, tournaments,
              studies] =
      look_up(reader, player, store::player_with_id, store::preferences_of, store::muted_by,
              store::relations_of, store::open_seeks_of, store::unseen_seeks_of,
              store::challenges_to, store::notices_to, store::tournaments_of, store::studies_of);
  OwnRows rows;
  Json& state = rows.state;
  state["player"] = self.empty() ? Player{.id = player, .deleted = true} : self.front().player;
  auto games = games::game_names();
  std::erase_if(games, [&wanted = preferences.at(0)](auto game) { return !wanted.plays(game); });
  state["preferences"] = {{"challenges", preferences.at(0).challenges}, {"games", games}};
  if (is_bot(player) && !self.empty() && self.front().player.account &&
      preferences.at(0).challenges)
    rows.listing = bot_listing(self.front(), games);
  state["moderator"] = !self.empty() && self.front().moderator;
  state["notices"] = Json::object();
  for (const auto& [id, body] : notices) state["notices"][id] = parse_json(body);
  state["tournaments"] = state["studies"] = Json::object();
  for (const store::MemberRow& row : studies) state["studies"][row.topic] = parse_json(row.summary);
  for (const store::MemberRow& row : tournaments) {
    Json& item = state["tournaments"][row.topic] = parse_json(row.summary);
    item.update({{"yours", row.owner}, {"finished", row.finished}});
  }
  SeekShower shower(reader, now);
  state["seeks"] = shower.by_id(seeks, rows.others);
  state["closed_seeks"] = shower.by_id(closed, rows.others);
  state["challenges"] = shower.by_id(challenges, rows.others);
  for (const char* list : {"matches", "following", "blocked", "muted"})
    state[list] = Json::object();
  for (const Player& author : muted) {
    state["muted"][author.id] = author;
    rows.others.insert(author.id);
  }
  for (const auto& [other, blocked, blocks_back] : relations) {
    state[blocked ? "blocked" : "following"][other.id] =
        blocked ? Json(other) : Json{{"player", other}, {"online", false}, {"playing", false}};
    rows.others.insert(other.id);
    if (blocks_back) rows.hiding.insert(other.id);
  }
  // After the seeks, so that the match of one that has gone is there.
  rows.matches = store::current_matches_of(reader, player, unfinished_shown, ended_shown);
  for (const store::MatchListing& match : rows.matches) {
    for (const Seat seat : both_seats) {
      if (match.seating[seat]) rows.others.insert(match.seating[seat]->id);
    }
  }
  rows.others.erase(player);
  rows.others.erase("");
  return rows;
}

void complete_overview(Json& overview, const store::MatchListing& row, const std::string& player) {
  const Seat seat =
      row.seating.first && row.seating.first->id == player ? Seat::first : Seat::second;
  overview["seat"] = seat;
  overview["opponent"] = or_null(row.seating[other(seat)]);
  overview["created_at"] = millis_of(row.created_at);
}

}  // namespace inarow::host
