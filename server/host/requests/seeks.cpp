#include <fmt/core.h>

#include "server/host/lobby/pairing.hpp"
#include "server/host/matches/draft.hpp"
#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/match/decide.hpp"
#include "server/store/features/relations.hpp"
#include "server/store/features/seeks.hpp"

namespace inarow::host::requests {
namespace {

constexpr Millis closed_seek_lifetime = std::chrono::days{1};

auto seek_gone() { return refuse(Code::not_found, "That seek is no longer open."); }
auto seek_taken() { return refuse(Code::match_full, "That seek has just been taken."); }

auto lobby_is_for_people() {
  return forbid("bot",
                "The lobby's seeks are for people. A bot may challenge, be challenged, or be "
                "paired with another bot by a quick seek.");
}

Json reply_about(const store::SeekRow& seek) {
  Json reply{{"seek", seek.id}};
  if (const auto secret = read_terms(seek.terms).secret)
    reply["commitment"] = commitment_to(*secret);
  if (seek.pairing) {
    reply["match"] = seek.pairing->match;
    reply["seat"] = seek.pairing->seat;
  } else if (!seek.open) {
    reply["closed"] = true;
  }
  return reply;
}

// Lasting seeks have shares of their own, or they could crowd out live ones with nobody connected.
std::optional<Refusal> check_room(const Caller& caller, const std::vector<store::SeekRow>& own,
                                  bool lasts) {
  const Limits& limits = caller.services.limits;
  const Gauges& gauges = caller.services.gauges;
  const auto is_alike = [lasts](const auto& seek) { return seek.expires_at.has_value() == lasts; };
  if (limits.rates &&
      std::cmp_greater_equal(std::ranges::count_if(own, is_alike), limits.open_seeks)) {
    return too_many(fmt::format("You have {} open seeks. Cancel one first.", limits.open_seeks));
  }
  if (std::cmp_greater_equal(gauges.seeks.load(), limits.all_seeks) ||
      (lasts && std::cmp_greater_equal(2 * gauges.lasting_seeks, limits.all_seeks))) {
    return Refusal{Code::unavailable, "The lobby is full. Take a seek, or try again.", "",
                   std::chrono::seconds{5}};
  }
  return lasts ? caller.services.rates.use(Counted::lasting_seeks, caller.address) : std::nullopt;
}

// Being blocked is no reason: that challenge is stored as any other, and never shown.
std::optional<Refusal> check_challenge(store::Reader& reader, const std::string& challenger,
                                       const Candidate& candidate, const Player& addressee,
                                       const wire::Terms& terms) {
  if (addressee.deleted) return no_such_player();
  if (addressee.id == challenger)
    return forbid("own_seek", "You can't challenge yourself.").value();
  if (bot_level(addressee.id)) return built_in_bot_refusal();
  if (candidate.blocks(addressee.id)) return you_have_blocked();
  const store::Preferences preferences = store::preferences_of(reader, addressee.id).at(0);
  if (!preferences.challenges)
    return forbid("challenges_off", "That player takes no challenges.").value();
  if (!preferences.plays(terms.game))
    return forbid("not_their_game", "That player takes no challenges in this game.").value();
  if (!terms.rated) return std::nullopt;
  if (!are_same_kind(challenger, addressee.id)) return bots_are_rated_apart();
  if (addressee.account) return std::nullopt;
  return forbid("account_needed", "That player is a guest, and can't play rated.").value();
}

OrRefusal<SeekTerms> terms_of(const wire::Seek& request, const PlayerStatus& poster,
                              const Services& services) {
  const Secret& secret = poster.next_secret.secret;
  games::CreationContext context{.secret = secret,
                                 .day = day_of(services.time.now()),
                                 .balanced = request.terms.rated && request.quick};
  auto draft = draft_match(services.catalog, request.terms, context);
  if (!draft) return fail(draft.error());
  if (draft->traits.pool.empty()) {
    return refuse(Code::bad_request, "A seek is for a game of two, from its normal start.");
  }
  const auto seated = poster.seated(Seat::first, "", draft->rated_in);
  if (!seated) return fail(seated.error());
  SeekTerms terms{request.terms, request.quick, std::string(draft->traits.pool)};
  terms.match.options = std::move(draft->spec.options);
  if (draft->traits.uses_secret) terms.secret = secret;
  terms.correspondence = draft->traits.is_correspondence();
  if (request.or_casual && std::exchange(context.balanced, false)) {
    auto casual = draft_match(services.catalog, request.terms, context);
    if (!casual) return fail(casual.error());
    terms.casual_options = std::move(casual->spec.options);
  }
  return terms;
}

OrRefusal<Plan> plan_seek(store::Reader& reader, const Caller& caller, const wire::Seek& request) {
  const auto poster = status_of(reader, caller.services, caller.player);
  if (!poster) return fail(poster.error());
  auto terms = terms_of(request, *poster, caller.services);
  if (!terms) return fail(terms.error());
  terms->origin = to_hex(sha256(caller.address)).substr(0, 4);
  const auto addressee = request.to.empty() ? std::nullopt : find_by_id_or_name(reader, request.to);
  if (!addressee && !request.to.empty()) return fail(no_such_player());
  const std::string to = addressee ? addressee->player.id : "";
  const std::string fingerprint = terms->fingerprint(to);
  if (const auto earlier = request.key.empty()
                               ? std::nullopt
                               : store::find_seek_by_key(reader, caller.player, request.key)) {
    if (earlier->fingerprint != fingerprint) return fail(key_reused());
    return Plan{reply_about(*earlier)};
  }

  if (request.terms.rated && request.terms.seat) {
    return refuse(Code::bad_request,
                  "A rated seek can't name its 'seat': it goes to whoever is owed it.");
  }
  const Instant now = caller.services.time.now();
  const Candidate candidate = read_candidate(reader, caller.player, now);
  if (auto refusal = addressee ? check_challenge(reader, caller.player, candidate,
                                                 addressee->player, request.terms)
                               : candidate.cooldown)
    return fail(*refusal);

  Plan plan{.changed = {caller.player}, .reason = std::nullopt};
  const std::vector<store::SeekRow>& open = candidate.seeks;
  const auto same = std::ranges::find(open, fingerprint, &store::SeekRow::fingerprint);
  store::SeekRow seek = same != open.end() ? *same
                                           : store::SeekRow{random_id(), caller.player, fingerprint,
                                                            write_terms(*terms), now};
  if (same == open.end()) {
    if (poster->over_limit) return fail(*poster->over_limit);
    if (auto refusal = check_room(caller, open, terms->correspondence)) return fail(*refusal);
    seek.addressee = to;
    if (addressee) plan.changed.push_back(to);
    if (terms->correspondence) seek.expires_at = now + match::correspondence_wait;
    if (terms->secret) {
      if (auto refusal = check_commitment(request.terms, *terms->secret)) return fail(*refusal);
      poster->next_secret.spend_in(plan.writes);
    }
    plan.writes.emplace_back(store::AddSeek{seek, now - closed_seek_lifetime});
  }
  if (!request.key.empty())
    plan.writes.emplace_back(store::AddSeekKey{caller.player, request.key, seek.id});
  plan.reply = reply_about(seek);
  return plan;
}

OrRefusal<Plan> plan_taking(store::Reader& reader, const Caller& caller,
                            const wire::AcceptSeek& request,
                            const std::optional<Refusal>& no_room) {
  const auto seek = store::find_seek(reader, request.seek);
  if (!seek) return seek_gone();
  const bool is_challenge = !seek->addressee.empty();
  if (!is_challenge && is_bot(caller.player)) return lobby_is_for_people();
  if (!is_challenge && is_bot(seek->player)) return seek_gone();
  if (seek->player == caller.player) return forbid("own_seek", "That seek is your own.");
  if (is_challenge && seek->addressee != caller.player) return seek_gone();
  if (const auto& pairing = seek->pairing) {
    if (pairing->rival != caller.player) return seek_taken();
    return Plan{Json{{"match", pairing->match}, {"seat", other(pairing->seat)}}};
  }
  if (!seek->open) return seek_gone();
  const Instant now = caller.services.time.now();
  const Candidate seeker = read_candidate(reader, seek->player, now);
  const Candidate candidate = read_candidate(reader, caller.player, now);
  if (seeker.blocks(caller.player) || candidate.blocks(seek->player)) return seek_gone();
  // Asked first, as an introduction may arrive between the two questions.
  const bool informed = caller.services.other_nodes.knows_all_seekers();
  if (!seek->expires_at && !caller.services.directory.is_online(seek->player)) {
    return informed ? seek_gone() : fail(unavailable());
  }
  const auto taker = status_of(reader, caller.services, caller.player);
  if (!taker) return fail(taker.error());
  if (no_room || taker->over_limit) return fail(no_room ? *no_room : *taker->over_limit);
  if (candidate.cooldown && !is_challenge) return fail(*candidate.cooldown);
  return plan_pairing(reader, caller.services, *seek, seeker, {*taker, candidate, request.nonce});
}

OrRefusal<Plan> plan_acceptance(store::Reader& reader, const Caller& caller,
                                const wire::AcceptSeek& request,
                                const std::optional<Refusal>& no_room) {
  auto plan = plan_taking(reader, caller, request, no_room);
  if (plan || plan.error().code == Code::match_full) return plan;
  // If it was taken between two reads, the later ones may have given the wrong reason.
  const auto seek = store::find_seek(reader, request.seek);
  return seek && seek->pairing ? plan_taking(reader, caller, request, no_room) : plan;
}

// By the one whom `side` names. The poster is given the `reason`, if there is one.
void close_seek(const Caller& caller, const std::string& id, std::string store::SeekRow::*side,
                const std::string& reason, Done done) {
  caller.transact(
      [caller, id, side, reason](store::Reader& reader) -> OrRefusal<Plan> {
        const auto seek = store::find_seek(reader, id);
        if (!seek || (*seek).*side != caller.player) {
          return refuse(Code::not_found, "You have no such seek.");
        }
        if (seek->pairing) return seek_taken();
        if (!seek->open) return Plan{};
        return Plan{.writes = {store::CloseSeek{id, caller.services.time.now(), {}, reason}},
                    .changed = {seek->player},
                    .reason = std::nullopt};
      },
      std::move(done));
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Seek& request, Done done) {
  if (is_bot(caller.player) && request.to.empty() && !request.quick)
    return done(lobby_is_for_people());
  caller.transact(
      Counted::creations,
      [caller, request](store::Reader& reader) { return plan_seek(reader, caller, request); },
      [caller, done = std::move(done)](const wire::Answer& answer) {
        done(answer);
        if (!answer || answer->contains("match") || answer->contains("closed")) return;
        caller.services.lobby.follow(caller.player, answer->at("seek").get<std::string>());
      });
}

template <>
void serve(const Caller& caller, const wire::CancelSeek& request, Done done) {
  close_seek(caller, request.seek, &store::SeekRow::player, "", std::move(done));
}

template <>
void serve(const Caller& caller, const wire::DeclineSeek& request, Done done) {
  std::string reason = "declined";
  if (request.reason) reason.append("_").append(wire::objection_names.of(*request.reason));
  close_seek(caller, request.seek, &store::SeekRow::addressee, reason, std::move(done));
}

void accept_seek(const Caller& caller, const wire::AcceptSeek& request,
                 std::optional<Refusal> no_room, Done done) {
  caller.transact(
      Counted::creations,
      [caller, request, no_room = std::move(no_room)](store::Reader& reader) {
        return plan_acceptance(reader, caller, request, no_room);
      },
      std::move(done));
}

}  // namespace inarow::host::requests
