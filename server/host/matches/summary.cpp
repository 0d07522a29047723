#include "server/host/matches/summary.hpp"

#include "server/match/entry_json.hpp"

namespace inarow::host {
namespace {

store::Shown audience_of_result(const match::Match& match) {
  const std::string& reason = match.result->reason;
  if (reason == "aborted" || reason == "expired" || reason == "no_show" || match.free_seat())
    return store::Shown::to_nobody;
  // Not even if it is rated: its id opens its chat, and leads to its rematch.
  return match.origin.listed ? store::Shown::to_all : store::Shown::to_players;
}

}  // namespace

store::Finish finish_of(const std::string& id, const match::Match& match,
                        const match::Entry& last) {
  Json summary{{"game", match.origin.spec.game},
               {"options", match.origin.spec.options},
               {"rated", match.origin.rated},
               {"result", match::write_outcome(*match.result)}};
  if (const auto score = match.game->score()) summary["score"] = *score;
  if (!match.origin.parent.empty()) summary["tournament"] = match.origin.parent;
  if (const auto day = match.traits().daily) summary["day"] = to_string(*day);
  if (match.origin.rated && !match.free_seat()) {
    const auto* rated = match::find_event<match::Rated>(last);
    for (const Seat seat : both_seats) {
      summary["ratings"].push_back(rated != nullptr ? Json(rated->ratings[seat])
                                                    : or_null(match.seated[seat]->rating));
    }
  }
  return {id, last.moment.now, audience_of_result(match), to_text(summary)};
}

Json history_item(const store::ResultRow& row) {
  Json item = parse_json(row.summary);
  const Json ratings = item.value("ratings", Json());
  item.erase("ratings");
  item["match"] = row.match;
  item["ended_at"] = millis_of(row.ended_at);
  for (const Seat seat : both_seats) {
    if (!row.seating[seat]) continue;
    Json& shown = item["seats"].emplace_back(Json{{"player", *row.seating[seat]}});
    if (!ratings.is_null()) shown["rating"] = ratings.at(number_of(seat));
  }
  return item;
}

}  // namespace inarow::host
