#include "server/host/lobby/pairing.hpp"

#include "server/host/matches/draft.hpp"
#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"
#include "server/store/features/relations.hpp"

namespace inarow::host {

OrRefusal<Plan> plan_pairing(store::Reader& reader, const LobbyServices& services,
                             const store::SeekRow& seek, const Taker& taker) {
  const auto poster = status_of(reader, services, seek.player);
  const Instant now = services.time.now();
  // A challenge is like an invitation: private, and under none of the rules for strangers.
  const bool paired = seek.addressee.empty();
  // A seek may have been posted in the very moment that its player earned a wait.
  if (!poster || (paired && check_cooldown(reader, seek.player, now)))
    return refuse(Code::not_found, "That seek's player is gone.");
  const SeekTerms terms = read_terms(seek.terms);
  auto draft = draft_match(services.catalog, terms.match,
                           {terms.secret.value_or(Secret{}), day_of(now), {}, taker.secret});
  if (!draft) return fail(draft.error());

  const std::string& rival = taker.status.player.id;
  auto wished = taker.seat ? other(*taker.seat) : terms.match.seat;
  if (!wished && !paired) wished = random_seat();
  const Seat seat =
      wished ? *wished : owed_seat(reader, {seek.player, rival}, draft->traits, terms.match.rated);
  const auto first = poster->seated(seat, terms.match.nonce, draft->rated_in);
  const auto second = taker.status.seated(other(seat), taker.nonce, draft->rated_in);
  if (!first || !second) return fail(first ? second.error() : first.error());

  const std::string id = random_id();
  Plan plan{.reply = {{"match", id}, {"seat", other(seat)}},
            .writes = {store::CloseSeek{seek.id, now, store::Pairing{id, seat, rival}}},
            .new_topics = {id},
            .changed = {seek.player, rival}};
  if (!taker.seek.empty()) {
    plan.writes.emplace_back(
        store::CloseSeek{taker.seek, now, store::Pairing{id, other(seat), seek.player}});
  }
  for (const std::string& player : plan.changed) {
    if (terms.correspondence) break;
    plan.writes.emplace_back(store::CloseSeeksOf{player, now, "playing", true});
    withdraw_rematch_offers(plan, reader, player);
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
  auto older = store::find_seek(reader, one.id);
  auto newer = store::find_seek(reader, another.id);
  if (!older || !older->open || !newer || !newer->open) return no_match;
  if (store::has_block_between(reader, one.player, another.player)) return no_match;
  if (newer->number < older->number) std::swap(older, newer);

  // A seek that can't be played, say because its level is gone, closes: or this would never end.
  const Instant now = services.time.now();
  const auto taker = status_of(reader, services, newer->player);
  if (!taker || check_cooldown(reader, newer->player, now)) {
    no_match.writes.emplace_back(store::CloseSeek{newer->id, now, {}, "cooldown"});
    return no_match;
  }
  const SeekTerms wanted = read_terms(newer->terms);
  if (const SeekTerms offered = read_terms(older->terms);
      offered.match.rated && !wanted.match.rated)
    older->terms = write_terms(offered.as_casual());
  auto plan =
      plan_pairing(reader, services, *older,
                   {*taker, wanted.match.nonce, wanted.match.seat, newer->id, wanted.secret});
  if (plan) return std::move(*plan);
  no_match.writes.emplace_back(store::CloseSeek{older->id, now, {}, "unplayable"});
  return no_match;
}

}  // namespace inarow::host
