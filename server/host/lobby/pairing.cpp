#include "server/host/lobby/pairing.hpp"

#include "server/host/matches/draft.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"

namespace inarow::host {

OrRefusal<Plan> plan_pairing(store::Reader& reader, const LobbyServices& services,
                             const store::SeekRow& seek, const Candidate& seeker,
                             const Taker& taker) {
  const auto poster = status_of(reader, services, seek.player);
  const Instant now = services.time.now();
  // A challenge is like an invitation: private, and under none of the rules for strangers.
  const bool paired = seek.addressee.empty();
  // A seek may have been posted in the very moment that its player earned a wait.
  if (!poster || (paired && seeker.cooldown))
    return refuse(Code::not_found, "That seek's player is gone.");
  const SeekTerms terms = read_terms(seek.terms);
  auto draft = draft_match(services.catalog, terms.match,
                           {terms.secret.value_or(Secret{}), day_of(now), {}, taker.secret});
  if (!draft) return fail(draft.error());

  const std::string& rival = taker.status.player.id;
  auto wished = taker.seat ? other(*taker.seat) : terms.match.seat;
  if (!wished && !paired) wished = random_seat();
  const Seat seat =
      wished ? *wished : owed_seat(seeker, taker.candidate, draft->traits, terms.match.rated);
  const auto first = poster->seated(seat, terms.match.nonce, draft->rated_in);
  const auto second = taker.status.seated(other(seat), taker.nonce, draft->rated_in);
  if (!first || !second) return fail(first ? second.error() : first.error());

  const std::string id = random_id();
  Plan plan{.reply = {{"match", id}, {"seat", other(seat)}},
            .writes = {store::CloseSeek{seek.id, now, store::Pairing{id, seat, rival}}},
            .new_topics = {id},
            .changed = {seek.player, rival},
            .reason = std::nullopt};
  if (!taker.seek.empty()) {
    plan.writes.emplace_back(
        store::CloseSeek{taker.seek, now, store::Pairing{id, other(seat), seek.player}});
  }
  if (!terms.correspondence) {
    for (const std::string& player : plan.changed)
      plan.writes.emplace_back(store::CloseSeeksOf{player, now, "playing", true});
    withdraw_rematch_offers(plan, seek.player, seeker.rematch_offers);
    withdraw_rematch_offers(plan, rival, taker.candidate.rematch_offers);
  }
  if (paired) count_seats(plan, std::array{*first, *second}, draft->traits, terms.match.rated);
  match::Created created{.spec = std::move(draft->spec),
                         .rated = terms.match.rated,
                         .listed = paired,
                         .paired = paired};
  add_match(plan.writes, {id}, {}, match::create(std::move(created), {*first, *second}, now));
  return plan;
}

Plan plan_quick_pairing(store::Reader& reader, const LobbyServices& services, const Seek& one,
                        const Seek& another) {
  Plan no_match{.changed = {one.player, another.player}};
  const Instant now = services.time.now();
  Candidate first = read_candidate(reader, one.player, now);
  Candidate second = read_candidate(reader, another.player, now);
  auto older = std::ranges::find(first.seeks, one.id, &store::SeekRow::id);
  auto newer = std::ranges::find(second.seeks, another.id, &store::SeekRow::id);
  if (older == first.seeks.end() || newer == second.seeks.end()) return no_match;
  if (first.blocks(another.player) || second.blocks(one.player)) return no_match;
  const bool in_order = older->number < newer->number;
  if (!in_order) std::swap(older, newer);
  const auto& [seeker, rival] = in_order ? std::tie(first, second) : std::tie(second, first);

  // A seek that can't be played, say because its level is gone, closes: or this would never end.
  const auto taker = status_of(reader, services, newer->player);
  if (!taker || rival.cooldown) {
    no_match.writes.emplace_back(store::CloseSeek{newer->id, now, {}, "cooldown"});
    return no_match;
  }
  const SeekTerms wanted = read_terms(newer->terms);
  if (const SeekTerms offered = read_terms(older->terms);
      offered.match.rated && !wanted.match.rated)
    older->terms = write_terms(offered.as_casual());
  auto plan = plan_pairing(
      reader, services, *older, seeker,
      {*taker, rival, wanted.match.nonce, wanted.match.seat, newer->id, wanted.secret});
  if (plan) return std::move(*plan);
  no_match.writes.emplace_back(store::CloseSeek{older->id, now, {}, "unplayable"});
  return no_match;
}

}  // namespace inarow::host
