#include <fmt/core.h>

#include "server/host/lobby/pairing.hpp"
#include "server/host/matches/draft.hpp"
#include "server/host/matches/fair_pairing.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/requests/requests.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/store/features/seeks.hpp"

namespace inarow::host::requests {
namespace {

constexpr Millis closed_seek_lifetime = std::chrono::days{1};

auto seek_gone() { return refuse(Code::not_found, "That seek is no longer open."); }
auto seek_taken() { return refuse(Code::match_full, "That seek has just been taken."); }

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

std::optional<Refusal> check_open_seeks(const Services& services, std::size_t own) {
  const Limits& limits = services.limits;
  if (limits.rates && own >= limits.open_seeks) {
    return too_many(fmt::format("You have {} open seeks. Cancel one first.", limits.open_seeks));
  }
  if (std::cmp_less(services.gauges.seeks.load(), limits.all_seeks)) return std::nullopt;
  return Refusal{Code::unavailable, "The lobby is full. Take a seek, or try again.", "",
                 std::chrono::seconds{5}};
}

OrRefusal<SeekTerms> terms_of(const wire::Seek& request, const PlayerStatus& poster,
                              const Services& services) {
  const Secret& secret = poster.next_secret.secret;
  auto draft = draft_match(services.catalog, request.terms,
                           {.secret = secret,
                            .day = day_of(services.time.now()),
                            .balanced = request.terms.rated && request.quick});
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
  return terms;
}

OrRefusal<Plan> plan_seek(store::Reader& reader, const Caller& caller, const wire::Seek& request) {
  const auto poster = status_of(reader, caller.services, caller.player);
  if (!poster) return fail(poster.error());
  auto terms = terms_of(request, *poster, caller.services);
  if (!terms) return fail(terms.error());
  terms->origin = to_hex(sha256(caller.address)).substr(0, 4);
  const std::string fingerprint = terms->fingerprint();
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
  if (auto refusal = check_cooldown(reader, caller.player, now)) return fail(*refusal);

  Plan plan{.changed = {caller.player}};
  const auto open = store::open_seeks_of(reader, caller.player);
  const auto same = std::ranges::find(open, fingerprint, &store::SeekRow::fingerprint);
  const store::SeekRow seek =
      same != open.end()
          ? *same
          : store::SeekRow{random_id(), caller.player, fingerprint, write_terms(*terms), now};
  if (same == open.end()) {
    if (poster->over_limit) return fail(*poster->over_limit);
    if (auto refusal = check_open_seeks(caller.services, open.size())) return fail(*refusal);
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

OrRefusal<Plan> plan_acceptance(store::Reader& reader, const Caller& caller,
                                const wire::AcceptSeek& request,
                                const std::optional<Refusal>& no_room) {
  const auto seek = store::find_seek(reader, request.seek);
  if (!seek) return seek_gone();
  if (seek->player == caller.player) return forbid("own_seek", "That seek is your own.");
  if (const auto& pairing = seek->pairing) {
    if (pairing->rival != caller.player) return seek_taken();
    return Plan{Json{{"match", pairing->match}, {"seat", other(pairing->seat)}}};
  }
  if (!seek->open) return seek_gone();
  // Asked first, as an introduction may arrive between the two questions.
  const bool informed = caller.services.other_nodes.knows_all_seekers();
  if (!caller.services.directory.is_online(seek->player)) {
    return informed ? seek_gone() : fail(unavailable());
  }
  const auto taker = status_of(reader, caller.services, caller.player);
  if (!taker) return fail(taker.error());
  if (no_room || taker->over_limit) return fail(no_room ? *no_room : *taker->over_limit);
  if (auto refusal = check_cooldown(reader, caller.player, caller.services.time.now()))
    return fail(*refusal);
  return plan_pairing(reader, caller.services, *seek, {*taker, request.nonce});
}

}  // namespace

template <>
void serve(const Caller& caller, const wire::Seek& request, Done done) {
  if (is_bot(caller.player)) return done(fail(not_for_bots()));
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
  caller.transact(
      [caller, request](store::Reader& reader) -> OrRefusal<Plan> {
        const auto seek = store::find_seek(reader, request.seek);
        if (!seek || seek->player != caller.player) {
          return refuse(Code::not_found, "You have no such seek.");
        }
        if (seek->pairing) return seek_taken();
        if (!seek->open) return Plan{};
        return Plan{.writes = {store::CloseSeek{seek->id, caller.services.time.now()}},
                    .changed = {caller.player}};
      },
      std::move(done));
}

void accept_seek(const Caller& caller, const wire::AcceptSeek& request,
                 std::optional<Refusal> no_room, Done done) {
  if (is_bot(caller.player)) return done(fail(not_for_bots()));
  caller.transact(
      Counted::creations,
      [caller, request, no_room = std::move(no_room)](store::Reader& reader) {
        return plan_acceptance(reader, caller, request, no_room);
      },
      std::move(done));
}

}  // namespace inarow::host::requests
