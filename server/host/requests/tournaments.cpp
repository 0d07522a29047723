// Creating a tournament.

#include <fmt/format.h>

#include "server/host/matches/draft.hpp"
#include "server/host/matches/passcode.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/tournaments/effects.hpp"

namespace inarow::host::requests {
namespace {

constexpr Millis longest_notice = std::chrono::days{90};
// A start that is just past is taken for now, as the client's clock may be off.
constexpr Millis start_tolerance = std::chrono::minutes{10};

std::optional<Refusal> check_organiser(store::Reader& reader, const Caller& caller,
                                       const wire::TournamentTerms& terms) {
  const auto row = acting_player(store::find_player(reader, caller.player));
  if (!row) return row.error();
  if (!row->player.account)
    return forbid("account_needed", "It takes an account to organise. Register, or log in.")
        .value();
  if (terms.every > Millis{} && !row->moderator)
    return forbid("not_moderator", "A series is for moderators, or needs the admin token.").value();
  if (terms.listed && row->silenced)
    return forbid("muted", "While you are muted, your events can't be public.").value();
  const Limits& limits = caller.services.limits;
  const std::size_t count =
      std::ranges::count(store::open_memberships_of(reader, caller.player), true);
  if (!limits.rates || count < limits.open_tournaments) return std::nullopt;
  return too_many(fmt::format("You have {} unfinished tournaments. End one first.", count));
}

OrRefusal<Plan> plan_tournament(store::Reader& reader, const Caller& caller,
                                const wire::CreateTournament& request) {
  // Salted like the passcode's own hash, since it covers the passcode.
  const auto fingerprint_for = [&request](const std::string& id) {
    return to_hex(sha256(to_text({id, request.terms, request.passcode})));
  };
  if (const auto earlier = request.key.empty()
                               ? std::nullopt
                               : store::find_creation(reader, caller.player, request.key)) {
    if (earlier->fingerprint != fingerprint_for(earlier->match)) return fail(key_reused());
    return Plan{Json{{"tournament", earlier->match}}};
  }
  wire::TournamentTerms terms = request.terms;
  if (auto refusal = request.token ? std::nullopt : check_organiser(reader, caller, terms))
    return fail(*refusal);
  const Instant now = caller.services.time.now();
  if (request.token && !terms.starts_at)
    return refuse(Code::bad_request, "With the admin token, a tournament needs 'starts_at'.");
  if (const Instant start = terms.starts_at.value_or(now);
      start < now - start_tolerance || start > now + longest_notice)
    return refuse(Code::bad_request,
                  "'starts_at' must be within the next 90 days, in ms since 1970.");

  auto draft = draft_match(caller.services.catalog, {terms.game, terms.options, {}, terms.rated},
                           {.day = day_of(now), .for_event = true});
  if (!draft) return fail(draft.error());
  if (draft->traits.seats != 2)
    return refuse(Code::bad_request, "A tournament is for a game of two.");
  if (terms.system == tournament::System::arena && draft->traits.is_correspondence())
    return refuse(Code::bad_request, "An arena can't be played at days per move.");
  terms.options = std::move(draft->spec.options);

  const std::string id = new_tournament_id();
  Plan plan{.reply = {{"tournament", id}}};
  add_tournament(plan, {id, Seat::first, fingerprint_for(id)}, {caller.player, request.key},
                 tournament::created(terms, draft->traits, request.token ? "" : caller.player,
                                     hash_passcode(id, request.passcode)),
                 now);
  return plan;
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::CreateTournament& request, Done done) {
  if (auto refusal = request.token ? check_admin(caller.services, caller.address, *request.token)
                                   : std::nullopt)
    return done(fail(std::move(*refusal)));
  caller.transact(
      Counted::creations,
      [caller, request](store::Reader& reader) { return plan_tournament(reader, caller, request); },
      std::move(done));
}

}  // namespace inarow::host::requests
