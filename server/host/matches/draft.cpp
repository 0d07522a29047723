#include "server/host/matches/draft.hpp"

namespace inarow::host {

OrRefusal<Draft> draft_match(const games::Catalog& catalog, const wire::Terms& terms,
                             const games::CreationContext& context) {
  auto spec = catalog.plan(terms.game, terms.options, context);
  if (!spec) return fail(std::move(spec.error()));
  const games::Traits traits = games::build(*spec)->traits();
  if (terms.seat && number_of(*terms.seat) >= traits.seats) {
    return refuse(Code::bad_request, "'seat' must be 0: this game has one seat.");
  }
  if (terms.rated && traits.pool.empty()) {
    return refuse(Code::bad_request, "'rated' needs a game of two, from its normal start.");
  }
  return Draft{std::move(*spec), traits, terms.rated ? traits.pool : ""};
}

std::optional<Refusal> check_commitment(const wire::Terms& terms, const Secret& secret) {
  if (terms.commitment.empty() || terms.commitment == commitment_to(secret)) return std::nullopt;
  return spent_commitment();
}

}  // namespace inarow::host
