#include "server/match/view.hpp"

#include "server/match/entry_json.hpp"

namespace inarow::match {
namespace {

Json offer_view(const Match& match) {
  if (!match.offer) return {};
  const Offered& terms = match.offer->terms;
  Json offer{{"id", match.offer->id}, {"kind", offer_names.of(terms.kind)}, {"by", terms.by}};
  if (terms.kind == OfferKind::takeback) {
    offer.update(match.game->describe_rewind(*match.before_last_step_of(terms.by)));
  }
  if (terms.secret) offer["commitment"] = commitment_to(*terms.secret);
  return offer;
}

Json ranking_view(const Match& match) {
  if (!match.ranking) return {};
  const auto deadline = match.ranked_until();
  return {{"status", ranking_names.of(*match.ranking)},
          {"deadline", deadline ? Json(millis_of(*deadline)) : Json()}};
}

Json id_or_null(const std::string& id) { return id.empty() ? Json() : Json(id); }

}  // namespace

games::Viewpoint viewpoint_of(const Match& match, Audience audience) {
  return {audience, match.status == Status::finished, match.embargoed(),
          match.awaits_first_moves() && !match.result};
}

Audience audience_of(const Match& match, std::string_view player) {
  return match.traits().hides ? match.seat_of(player) : std::nullopt;
}

Json seats_view(const Match& match) {
  Json seats = Json::array();
  for (const Seat seat : match.seats()) {
    const auto& seated = match.seated[seat];
    Json& shown = seats.emplace_back();
    shown["player"] = seated ? Json(seated->player) : Json();
    if (seated && seated->rating) shown["rating"] = *seated->rating;
  }
  return seats;
}

Json view(const Match& match, Audience audience) {
  const Series series = match.series();
  Json state = Json::object();
  state["game"] = match.origin.spec.game;
  state["options"] = match.origin.spec.options;
  state["status"] = status_names.of(match.status);
  state["seats"] = seats_view(match);
  for (const Seat seat : match.seats()) state["series"]["wins"].push_back(series.wins[seat]);
  state["series"]["draws"] = series.draws;
  state["abortable"] = match.abortable();
  state["locked"] = !match.origin.passcode_hash.empty();
  state["rated"] = match.origin.rated;
  state["public"] = match.origin.listed;
  state["paired"] = match.origin.paired;
  state["ranking"] = ranking_view(match);
  state["position"] = match.game->view(viewpoint_of(match, audience));
  state["result"] = match.result ? write_outcome(*match.result) : Json();
  state["offer"] = offer_view(match);
  state["clock"] = match.clock ? write_clock(*match.clock) : Json();
  state["previous"] = id_or_null(match.origin.previous);
  state["rematch"] = id_or_null(match.rematch);
  if (!match.origin.parent.empty()) {
    state["tournament"] = match.origin.parent;
    state["delay_ms"] = match.origin.policy.spectator_delay.count();
  }
  return state;
}

std::string animation(const Match& match, const Entry& entry, Audience audience) {
  const auto* played = find_event<Played>(entry);
  if (played == nullptr) return {};
  return match.game->animation(played->seat, played->event, viewpoint_of(match, audience));
}

}  // namespace inarow::match
