#include "server/host/front_desk.hpp"
#include "server/host/match_log.hpp"
#include "server/host/match_router.hpp"
#include "server/lobby/entropy.hpp"
#include "server/match/decide.hpp"

namespace inarow::host {
namespace {

// A creation, with the writes that make it unless it was made before.
struct Plan {
  store::Creation creation;
  store::Transaction writes;
};

// Salted like the passcode's own hash, since it covers the passcode.
std::string fingerprint_of(const wire::Create& request, const std::string& match) {
  return to_hex(sha256(to_text({match, request.game, request.options, or_null(request.seat),
                                request.against_self, request.passcode, request.nonce})));
}

OrRefusal<std::vector<match::Seated>> seating(const match::Player& player,
                                              const wire::Create& request, int seats) {
  if (request.seat && number_of(*request.seat) >= seats) {
    return refuse(Code::bad_request, "'seat' must be 0: this game has one seat.");
  }
  const bool shared = seats == 2 && !request.against_self;
  const Seat seat = request.seat.value_or(shared ? lobby::random_seat() : Seat::first);
  std::vector<match::Seated> seated{{seat, player, request.nonce}};
  if (request.against_self) seated.push_back({other(seat), player, ""});
  return seated;
}

OrRefusal<Plan> plan_new(store::Store& store, const Services& services, const match::Player& player,
                         const wire::Create& request) {
  const Instant now = services.time.now();
  const NamedSecret own = next_secret_of(store, player.id);
  const NamedSecret daily = secret_of_day(store, day_of(now));
  auto blueprint =
      services.catalog.plan(request.game, request.options, {own.secret, day_of(now), daily.secret});
  if (!blueprint) return fail(blueprint.error());
  const games::Traits traits = games::build(*blueprint)->traits();
  if (request.against_self && !traits.takes_turns) {
    return refuse(Code::bad_request, "'opponent' may be \"self\" only in a game of turns.");
  }
  const auto seated = seating(player, request, traits.seats);
  if (!seated) return fail(seated.error());
  if (auto refusal = check_open_matches(store, services.limits, player.id)) return fail(*refusal);

  const std::string id = lobby::random_id();
  Plan plan{{id, seated->front().seat, fingerprint_of(request, id)}};
  if (traits.uses_secret) own.spend_in(plan.writes);
  if (traits.uses_day_secret) daily.pin_in(plan.writes);
  add_match(
      plan.writes, plan.creation, {player.id, request.key},
      match::create({std::move(*blueprint), hash_passcode(id, request.passcode)}, *seated, now));
  return plan;
}

OrRefusal<Plan> plan(store::Store& store, const Services& services, const match::Player& player,
                     const wire::Create& request) {
  const auto earlier =
      request.key.empty() ? std::nullopt : store.find_creation(player.id, request.key);
  if (!earlier) return plan_new(store, services, player, request);
  if (earlier->fingerprint != fingerprint_of(request, earlier->match)) return fail(key_reused());
  return Plan{*earlier};
}

}  // namespace

void FrontDesk::create(const match::Player& player, const wire::Create& request,
                       Then<store::Creation> then, int tries) const {
  services_.store.read<OrRefusal<Plan>>(
      [services = services_, player, request](store::Store& store) {
        return plan(store, services, player, request);
      },
      *home_,
      [desk = *this, player, request, tries, then = std::move(then)](auto read) {
        auto planned = flatten(std::move(read));
        if (!planned) return then(fail(planned.error()));
        const store::Creation creation = planned->creation;
        if (planned->writes.empty()) return then(creation);
        desk.services_.store.write(
            std::move(planned->writes), *desk.home_, [=](store::Outcome outcome) {
              if (outcome == store::Outcome::conflict && tries > 1) {
                return desk.create(player, request, then, tries - 1);
              }
              // If it may exist, its timers must run, whatever becomes of the connection.
              if (outcome == store::Outcome::committed || outcome == store::Outcome::unknown) {
                desk.services_.router.submit(creation.match, {job::Wake{}});
              }
              if (outcome != store::Outcome::committed) return then(fail(unavailable()));
              then(creation);
            });
      });
}

}  // namespace inarow::host
