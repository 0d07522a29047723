#include "server/host/room.hpp"
#include "server/lobby/entropy.hpp"

namespace inarow::host {
namespace {

auto not_seated() { return refuse(Code::not_seated, "You have no seat in this match."); }

}  // namespace

void Room::serve(Job job) {
  if (!loaded_ && !std::holds_alternative<job::Leave>(job.what)) return job.done(fail(*stalled_));
  std::visit([&](const auto& what) { serve(what, job); }, job.what);
}

void Room::serve(const job::Join& join, Job& job) {
  const auto answer = [this, peer = job.peer, done = job.done](Seat seat) {
    viewers_.show(peer, match(), now());
    done(Json{{"seat", seat}});
  };
  const match::Player& player = job.peer->player();
  if (const auto seat = match().seat_of(player.id)) return answer(*seat);

  auto entry = match::join(match(), player, join.request.nonce, job.received);
  if (!entry) return job.done(fail(entry.error()));
  if (auto refusal = check_passcode(join.request.passcode)) return job.done(fail(*refusal));
  if (join.over_limit) return job.done(fail(*join.over_limit));
  if (stalled_) return job.done(fail(*stalled_));
  const Seat seat = *entry->seat;
  commit(std::move(*entry), {}, {}, [answer, seat, done = job.done](bool committed) {
    committed ? answer(seat) : done(fail(unavailable()));
  });
}

std::optional<Refusal> Room::check_passcode(const std::string& passcode) {
  const std::string& lock = match().origin.passcode_hash;
  if (lock.empty()) return std::nullopt;
  if (passcode.empty()) return Refusal{Code::unauthorized, "This match needs a passcode."};
  // Before comparing, or the refusal would still tell a wrong guess from a right one.
  if (const auto wait = passcode_tries_.use(services_.limits.passcodes, now())) {
    return Refusal{Code::rate_limited, "Too many wrong passcodes have been tried.", "", wait};
  }
  if (lock == hash_passcode(id_, passcode)) return std::nullopt;
  return Refusal{Code::unauthorized, "That is not this match's passcode."};
}

void Room::serve(const job::Act& act, Job& job) {
  const auto reply = [](Seq seq) { return Json{{"seq", seq}}; };
  const wire::Act& request = act.request;
  const std::string& player = job.peer->player().id;
  const Receipt receipt = request.key.empty() ? Receipt{} : Receipt{player, request.key};
  if (auto earlier = loaded_->receipts.find(receipt, request.action)) {
    return job.done(earlier->map(reply));
  }
  const auto seat = match::acting_seat(match(), player);
  if (!seat) return job.done(not_seated());
  if (stalled_) return job.done(fail(*stalled_));

  match::Act command{*seat, request.action, request.seen};
  match::Moment moment{job.received, lag()};
  if (match().status == match::Status::finished) {
    command.rematch.id = lobby::random_id();
    if (act.next_secret) command.rematch.secret = act.next_secret->secret;
  } else if (request.action.at("type") == "claim") {
    moment.absent = viewers_.absence(other(*seat), job.received);
  }
  auto decision = match::act(match(), command, moment);
  if (!decision) return job.done(fail(decision.error()));
  auto more = writes_beside(*decision, act);
  if (!more) return job.done(fail(more.error()));
  const Seq seq = decision->entry.seq;
  commit(std::move(decision->entry), receipt, std::move(*more),
         [reply, seq, done = std::move(job.done)](bool committed) {
           done(committed ? wire::Answer(reply(seq)) : fail(unavailable()));
         });
}

OrRefusal<store::Transaction> Room::writes_beside(const match::Decision& decision,
                                                  const job::Act& act) const {
  if (act.over_limit &&
      (decision.sequel || match::find_event<match::Offered>(decision.entry) != nullptr)) {
    return fail(*act.over_limit);
  }
  store::Transaction writes;
  if (decision.spends_secret) act.next_secret.value().spend_in(writes);
  if (!decision.sequel) return writes;

  const games::Blueprint& old = match().origin.blueprint;
  auto blueprint =
      services_.catalog.plan(old.game, old.options, {decision.sequel->secret, day_of(now())});
  if (!blueprint) return fail(blueprint.error());
  add_match(writes, {match::find_event<match::Rematched>(decision.entry)->match}, {},
            match::create({std::move(*blueprint), "", decision.sequel->series, id_},
                          decision.sequel->seated, now()));
  return writes;
}

void Room::serve(job::Watch, Job& job) {
  viewers_.show(job.peer, match(), now());
  job.done({});
}

void Room::serve(job::Hint, Job& job) {
  const auto seat = match::acting_seat(match(), job.peer->player().id);
  job.done(seat ? match::hint(match(), *seat) : not_seated());
}

void Room::serve(job::Leave, Job& job) {
  viewers_.remove(*job.peer, now());
  if (loaded_) viewers_.announce_if_due(match(), now());
  job.done({});
}

void Room::serve(job::Resync, Job& job) {
  if (!viewers_.has(*job.peer)) return job.done(refuse(Code::not_found, "Not subscribed."));
  serve(job::Watch{}, job);
}

void Room::serve(const job::Wake& /*wake*/, Job& job) {
  job.done(stalled_ ? fail(*stalled_) : wire::Answer());
}

}  // namespace inarow::host
