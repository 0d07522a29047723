#include "server/match/offers.hpp"

#include <fmt/core.h>

#include "protocol/codec/request.hpp"
#include "server/match/timing.hpp"

namespace inarow::match {
namespace {

constexpr int max_offers_in_a_position = 3;

std::string nonce_of(const Act& act) {
  const Json action = act.action.json();
  const auto nonce = Field(action, "action").find("nonce");
  return nonce ? nonce->text(1, wire::max_word_bytes) : "";
}

Decision take_back(const Match& match, std::size_t keep, Moment moment) {
  Events events{TookBack{keep}};
  if (match.clock) events.emplace_back(clock_after_takeback(match, keep, moment));
  return decided(std::move(events));
}

Decision rematch(const Match& match, const Offered& offer, const Act& act) {
  const Series series = match.series();
  Sequel sequel{.series = series, .secret = offer.secret.value_or(Secret{})};
  // Or the second seat could be dodged by an abort and a rematch.
  const bool swaps_seats =
      match.traits().seats == 2 && (!match.origin.paired || match.is_under_way());
  for (const Seat old : match.seats()) {
    const Seat seat = swaps_seats ? other(old) : old;
    sequel.series.wins[seat] = series.wins[old];
    Seated& seated = sequel.seated.emplace_back(*match.seated[old]);
    seated.seat = seat;
    seated.nonce = old == offer.by ? offer.nonce : nonce_of(act);
    if (seated.rating) seated.rating->change.reset();
  }
  Decision decision = decided({Rematched{act.rematch.id}});
  decision.sequel = std::move(sequel);
  return decision;
}

Decision carry_out(const Match& match, const Offered& offer, const Act& act, Moment moment) {
  switch (offer.kind) {
    case OfferKind::takeback: return take_back(match, *match.before_last_step_of(offer.by), moment);
    case OfferKind::draw: return decided(early_ending(match, {std::nullopt, "agreed"}, moment));
    case OfferKind::rematch: break;
  }
  return rematch(match, offer, act);
}

std::optional<Refusal> check_kind(const Match& match, const Offered& offer) {
  if (offer.kind == OfferKind::rematch) {
    const char* why = nullptr;
    if (!match.traits().rematches || match.free_seat() || !match.origin.parent.empty())
      why = "This match can have no rematch.";
    const auto& rival = match.seated[other(offer.by)];
    if (rival && rival->player.deleted) why = "Your opponent can no longer play here.";
    if (match.status != Status::finished) why = "The match is not over yet.";
    if (!match.rematch.empty()) why = "The rematch has already begun.";
    if (why != nullptr) return forbid("no_rematch", why).value();
    return std::nullopt;
  }
  if (auto refusal = out_of_play(match)) return refusal;
  if (!match.traits().takes_turns) {
    return forbid("not_offered", "This game has no takebacks or draws.").value();
  }
  if (offer.kind == OfferKind::takeback && match.origin.rated) {
    return forbid("rated", "A rated match has no takebacks.").value();
  }
  if (offer.kind == OfferKind::takeback && !match.before_last_step_of(offer.by)) {
    return forbid("nothing_to_take_back", "You have no move to take back.").value();
  }
  return std::nullopt;
}

OrRefusal<Offered> offer_named_in(const Match& match, const Act& act) {
  const Json action = act.action.json();
  const auto id = Field(action, "action")["offer"].integer64(0, Field::max_exact);
  if (!match.offer || number_of(match.offer->id) != id) {
    return refuse(Code::stale, "That offer is no longer open.");
  }
  return match.offer->terms;
}

OrRefusal<Offered> rivals_offer_named_in(const Match& match, const Act& act) {
  auto offer = offer_named_in(match, act);
  if (offer && offer->by == act.seat) {
    return forbid("own_offer", "That offer is yours: only the other player can answer it.");
  }
  return offer;
}

}  // namespace

OrRefusal<Decision> make_offer(const Match& match, const Act& act, Moment moment) {
  const Json action = act.action.json();
  Offered offer{Field(action, "action")["kind"].one_of(offer_names), act.seat};
  if (offer.kind == OfferKind::takeback && match.has_one_player() && !match.steps.empty()) {
    offer.by = match.steps.back().seat;
  }
  if (auto refusal = check_kind(match, offer)) return fail(std::move(*refusal));
  if (match.offer) {
    const Offered& open = match.offer->terms;
    // Two takebacks name different positions, so those are no agreement.
    const bool agreed =
        open.by != act.seat && open.kind == offer.kind && offer.kind != OfferKind::takeback;
    if (agreed) return carry_out(match, open, act, moment);
    return forbid("offer_open", "An offer is already open.");
  }
  if (match.offers_made[act.seat].at(static_cast<std::size_t>(offer.kind)) >=
      max_offers_in_a_position) {
    return forbid("too_many_offers", "You have offered that often enough in this position.");
  }
  if (const int wait = match.plays_until_draw_offer(act.seat);
      wait > 0 && offer.kind == OfferKind::draw) {
    return forbid("draw_declined", fmt::format("You can offer another draw in {} move{}.", wait,
                                               wait == 1 ? "" : "s"));
  }
  if (offer.kind == OfferKind::rematch && match.traits().uses_secret) {
    const auto held = Field(action, "action").find("commitment");
    if (held && held->text(1, wire::max_word_bytes) != commitment_to(act.rematch.secret)) {
      return fail(spent_commitment());
    }
    offer.secret = act.rematch.secret;
    offer.nonce = nonce_of(act);
  }
  Decision decision =
      match.has_one_player() ? carry_out(match, offer, act, moment) : decided({offer});
  decision.spends_secret = offer.secret.has_value();
  return decision;
}

OrRefusal<Decision> accept_offer(const Match& match, const Act& act, Moment moment) {
  const auto offer = rivals_offer_named_in(match, act);
  if (!offer) return fail(offer.error());
  return carry_out(match, *offer, act, moment);
}

OrRefusal<Decision> decline_offer(const Match& match, const Act& act) {
  const auto offer = rivals_offer_named_in(match, act);
  if (!offer) return fail(offer.error());
  return decided({OfferClosed{}});
}

OrRefusal<Decision> withdraw_offer(const Match& match, const Act& act) {
  const auto offer = offer_named_in(match, act);
  if (!offer) return fail(offer.error());
  if (offer->by != act.seat) return forbid("not_own_offer", "That offer is the other player's.");
  return decided({OfferClosed{}});
}

}  // namespace inarow::match
