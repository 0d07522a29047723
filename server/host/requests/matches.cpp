// Creating a match, and what a player asks before it.
#include "server/store/features/matches.hpp"
#include "server/host/matches/advice.hpp"
#include "server/host/matches/draft.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/matches/passcode.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"
#include "server/store/features/scores.hpp"

namespace inarow::host::requests {
namespace {

// Salted like the passcode's own hash, since it covers the passcode.
std::string fingerprint_of(const wire::Create& request, const std::string& match) {
  const wire::Terms& terms = request.terms;
  Json parts{match,
             terms.game,
             terms.options,
             or_null(terms.seat),
             request.against_self,
             request.passcode,
             terms.nonce};
  // Only where set, so that the keys in a store from before these fields still fit.
  if (terms.rated || request.listed) parts.push_back({terms.rated, request.listed});
  if (request.bot_level) parts.push_back(*request.bot_level);
  return to_hex(sha256(to_text(parts)));
}

// Ends the fingerprint of a `create` that made no match of its own.
constexpr std::string_view resumed_mark = " resumed";

Json reply_to(const store::Creation& creation) {
  Json reply{{"match", creation.match}, {"seat", creation.seat}};
  if (creation.fingerprint.ends_with(resumed_mark)) reply["resumed"] = true;
  return reply;
}

Plan plan_resumption(const Caller& caller, const wire::Create& request, const std::string& match) {
  const store::Creation creation{match, Seat::first,
                                 fingerprint_of(request, match).append(resumed_mark)};
  Plan plan{reply_to(creation)};
  if (!request.key.empty())
    plan.writes.emplace_back(store::AddCreationKey{creation, caller.player, request.key});
  return plan;
}

std::vector<Fingerprint> positions_set_up_by(const match::Entry& first) {
  match::Match match;
  match::apply(match, first);
  return match.game->advice_covers(Seat::first, games::Advice::on_setup);
}

OrRefusal<std::vector<match::Seated>> seat_creator(const PlayerStatus& creator,
                                                   const wire::Create& request,
                                                   const Draft& draft) {
  if (request.against_self && !draft.traits.takes_turns) {
    return refuse(Code::bad_request, "'opponent' may be \"self\" only in a game of turns.");
  }
  if (request.against_self && request.terms.rated) {
    return refuse(Code::bad_request, "'rated' needs two players.");
  }
  if (request.bot_level && draft.traits.seats != 2) {
    return refuse(Code::bad_request, "'opponent' may be a bot only in a game of two.");
  }
  if (request.bot_level && request.terms.rated) {
    return refuse(Code::bad_request, "A match against a bot is never 'rated'.");
  }
  const bool shared = draft.traits.seats == 2 && !request.against_self;
  const Seat seat = request.terms.seat.value_or(shared ? random_seat() : Seat::first);
  auto first = creator.seated(seat, request.terms.nonce, draft.rated_in);
  if (!first) return fail(std::move(first.error()));
  std::vector seated{std::move(*first)};
  if (request.against_self) seated.push_back({other(seat), creator.player});
  if (request.bot_level) seated.push_back({other(seat), built_in_bot(*request.bot_level)});
  return seated;
}

OrRefusal<Plan> plan_creation(store::Reader& reader, const Caller& caller,
                              const wire::Create& request) {
  const auto creator = status_of(reader, caller.services, caller.player);
  if (!creator) return fail(creator.error());
  const Instant now = caller.services.time.now();
  const NamedSecret daily = secret_of_day(reader, day_of(now));
  auto draft = draft_match(caller.services.catalog, request.terms,
                           {creator->next_secret.secret, day_of(now), daily.secret});
  if (!draft) return fail(draft.error());
  const auto seated = seat_creator(*creator, request, *draft);
  if (!seated) return fail(seated.error());
  const auto day = draft->traits.daily;
  const auto first_try = day ? store::first_daily_of(reader, caller.player, *day) : std::nullopt;
  if (first_try && first_try->unfinished) return plan_resumption(caller, request, first_try->match);
  if (creator->over_limit) return fail(*creator->over_limit);

  const std::string id = random_id();
  const store::Creation creation{id, seated->front().seat, fingerprint_of(request, id)};
  Plan plan{.reply = reply_to(creation), .new_topics = {id}};
  if (draft->traits.uses_secret) {
    if (auto refusal = check_commitment(request.terms, creator->next_secret.secret))
      return fail(*refusal);
    creator->next_secret.spend_in(plan.writes);
  }
  if (day) daily.pin_in(plan.writes);
  if (day && !first_try) plan.writes.emplace_back(store::TryDaily{*day, caller.player, id});
  const match::Entry first = match::create({.spec = std::move(draft->spec),
                                            .passcode_hash = hash_passcode(id, request.passcode),
                                            .rated = request.terms.rated,
                                            .listed = request.listed && request.passcode.empty(),
                                            .practice = first_try.has_value()},
                                           *seated, now);
  if (request.bot_level) {
    if (auto busy = check_bots(caller.services)) return fail(*busy);
    if (auto refusal = refuse_advice(reader, {caller.requester(), positions_set_up_by(first)}, now))
      return *refusal;
  }
  add_match(plan.writes, creation, {caller.player, request.key}, first);
  return plan;
}

}  // namespace

void create(const Caller& caller, const wire::Create& request, std::optional<Refusal> no_room,
            Done done) {
  caller.transact(
      Counted::creations,
      [caller, request, no_room = std::move(no_room)](store::Reader& reader) -> OrRefusal<Plan> {
        const auto earlier = request.key.empty()
                                 ? std::nullopt
                                 : store::find_creation(reader, caller.player, request.key);
        if (!earlier) return no_room ? fail(*no_room) : plan_creation(reader, caller, request);
        if (!earlier->fingerprint.starts_with(fingerprint_of(request, earlier->match))) {
          return fail(key_reused());
        }
        return Plan{reply_to(*earlier)};
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Commitment& /*request*/, Done done) {
  caller.transact(
      [player = caller.player, today = day_of(caller.services.time.now())](store::Reader& reader) {
        const NamedSecret own = next_secret_of(player, store::secret_of(reader, player));
        const NamedSecret daily = secret_of_day(reader, today);
        Plan plan;
        plan.reply = {
            {"commitment", commitment_to(own.secret)},
            {"daily", {{"day", to_string(today)}, {"commitment", commitment_to(daily.secret)}}}};
        own.pin_in(plan.writes);
        daily.pin_in(plan.writes);
        return plan;
      },
      std::move(done));
}

template <>
void serve(const Caller& caller, const wire::Levels& /*request*/, Done done) {
  caller.transact(
      Counted::queries,
      [player = caller.player, &catalog = caller.services.catalog](store::Reader& reader) {
        std::map<std::string, Json> bests;
        for (const store::Best& best : store::bests_of(reader, player)) {
          bests[best.level] = {{"score", best.score}, {"stars", best.stars}};
        }
        Json levels = catalog.levels();
        for (Json& level : levels) level["best"] = bests[level.at("id").get<std::string>()];
        return Plan{Json{{"levels", std::move(levels)}}};
      },
      std::move(done));
}

}  // namespace inarow::host::requests
