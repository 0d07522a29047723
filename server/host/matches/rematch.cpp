#include "server/host/matches/rematch.hpp"

#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/matches/passcode.hpp"

namespace inarow::host {

OrRefusal<Plan> plan_rematch(const MatchServices& services, const std::string& id,
                             const match::Match& match, const match::Decision& decision,
                             const std::optional<PlayerStatus>& actor) {
  const auto* offered = match::find_event<match::Offered>(decision.entry);
  if (decision.sequel || (offered != nullptr && offered->kind == match::OfferKind::rematch)) {
    if (const auto& refusal = actor.value().over_limit) return fail(*refusal);
  }
  Plan plan;
  if (decision.spends_secret) actor.value().next_secret.spend_in(plan.writes);
  if (!decision.sequel) return plan;

  const match::Created& old = match.origin;
  const Instant now = services.time.now();
  auto spec = services.catalog.plan(old.spec.game, old.spec.options,
                                    {decision.sequel->secret, day_of(now)});
  if (!spec) return fail(spec.error());
  plan.new_topics = {match::find_event<match::Rematched>(decision.entry)->match};
  add_match(plan.writes, {plan.new_topics.front()}, {},
            match::create({std::move(*spec), inherited_hash(id, old.passcode_hash),
                           decision.sequel->series, id, old.rated, old.listed, old.paired},
                          decision.sequel->seated, now));
  if (old.paired) count_seats(plan, decision.sequel->seated, match.traits(), old.rated);
  return plan;
}

}  // namespace inarow::host
