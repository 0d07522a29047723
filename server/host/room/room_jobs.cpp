#include "server/host/advice.hpp"
#include "server/host/lobby/fair_pairing.hpp"
#include "server/host/room/room.hpp"
#include "server/lobby/entropy.hpp"

namespace inarow::host {
namespace {

auto not_seated() { return refuse(Code::not_seated, "You have no seat in this match."); }

auto answering(Done done, Json reply) {
  return [done = std::move(done), reply = std::move(reply)](bool committed) {
    committed ? done(reply) : done(fail(unavailable()));
  };
}

// Nobody loses on time for being over budget, or is kept in a match. A board holds only so many
// stones, and takebacks and new matches are refused.
bool is_always_stored(const match::Match& match, const match::Entry& entry) {
  const bool is_turn = match.traits().takes_turns && !match.has_one_player() &&
                       match::find_event<match::Played>(entry) != nullptr;
  return is_turn || match::find_event<match::Ended>(entry) != nullptr;
}

Json seq_reply(Seq seq) {
  Json reply;
  reply["seq"] = seq;
  return reply;
}

}  // namespace

void Room::serve(Job& job) {
  if (std::holds_alternative<job::BotAct>(job.what)) bot_.thinking = false;
  if (!loaded_ && !std::holds_alternative<job::Leave>(job.what)) return job.done(fail(*stalled_));
  std::visit([&](auto& what) { serve(what, job); }, job.what);
}

void Room::serve(const job::Join& join, Job& job) {
  const auto answer = [this, peer = job.peer, done = job.done](Seat seat) {
    viewers_.show(peer, match(), now());
    done(Json{{"seat", seat}});
  };
  const Standing& standing = join.standing;
  if (payer_.player.empty()) payer_ = job.peer->requester();
  if (const auto seat = match().seat_of(standing.player.id)) return answer(*seat);

  const auto pool = match().origin.rated && match().free_seat() ? match().traits().pool : "";
  auto entry = standing.seated({}, join.request.nonce, pool).and_then([&](match::Seated seated) {
    return match::join(match(), std::move(seated), job.received);
  });
  if (!entry) return job.done(fail(entry.error()));
  if (auto refusal = check_passcode(*job.peer, join.request.passcode))
    return job.done(fail(*refusal));
  if (standing.over_limit) return job.done(fail(*standing.over_limit));
  payer_ = job.peer->requester();
  if (stalled_) return job.done(fail(*stalled_));
  const Seat seat = *entry->seat;
  commit_start(std::move(*entry), {}, {}, job.done,
               [answer, seat, done = job.done](bool committed) {
                 committed ? answer(seat) : done(fail(unavailable()));
               });
}

std::optional<Refusal> Room::check_passcode(const Peer& peer, const std::string& passcode) {
  const std::string& lock = match().origin.passcode_hash;
  if (lock.empty()) return std::nullopt;
  if (passcode.empty())
    return Refusal{Code::unauthorized, "This match needs a passcode.", "passcode"};
  // By address too, so that a stranger's guesses lock nobody else out.
  const std::string guesser = id_ + " " + peer.address;
  // Before comparing, or the refusal would still tell a wrong guess from a right one.
  if (auto refusal = services_.gate.use(Counted::passcodes, guesser)) return refusal;
  if (!passcode_fits(id_, lock, passcode))
    return Refusal{Code::unauthorized, "That is not this match's passcode.", "passcode"};
  services_.gate.refund(Counted::passcodes, guesser);
  return std::nullopt;
}

void Room::serve(job::Act& act, Job& job) {
  wire::Act& request = act.request;
  const std::string& player = job.peer->player;
  Receipt receipt = request.key.empty() ? Receipt{} : Receipt{player, request.key};
  if (auto earlier = loaded_->receipts.find(receipt, request.action)) {
    return job.done(earlier->map(seq_reply));
  }
  const auto seat = match::acting_seat(match(), player);
  if (!seat) return job.done(not_seated());
  if (stalled_) return job.done(fail(*stalled_));

  match::Act command{*seat, std::move(request.action), request.seen};
  match::Moment moment{job.received, lag()};
  if (match().status == match::Status::finished) {
    command.rematch.id = lobby::random_id();
    if (act.standing) command.rematch.secret = act.standing->next_secret.secret;
  } else if (wire::type_of(command.action) == "claim" ||
             (match().origin.paired && !match().is_under_way())) {
    if (const auto absence = viewers_.absence(match(), other(*seat), job.received))
      moment.absent = std::max(Millis{1}, *absence);
  }
  auto decision = match::act(match(), std::move(command), moment);
  if (!decision) return job.done(fail(decision.error()));
  if (payer_.player != player || payer_.address != job.peer->address)
    payer_ = job.peer->requester();
  if (auto refusal = is_always_stored(match(), decision->entry) ? std::nullopt
                                                                : services_.budget.check(payer_)) {
    return job.done(fail(std::move(*refusal)));
  }
  auto beside = plan_beside(*decision, act.standing);
  if (!beside) return job.done(fail(beside.error()));
  if (!decision->sequel || !match().offer) {
    return commit_for(job, std::move(decision->entry), std::move(receipt), std::move(*beside));
  }
  const Json reply = seq_reply(decision->entry.seq);
  commit_start(std::move(decision->entry), std::move(receipt), std::move(*beside), job.done,
               answering(job.done, reply));
}

void Room::commit_for(Job& job, match::Entry entry, Receipt receipt, Plan beside) {
  const Seq seq = entry.seq;
  const bool is_move = match::find_event<match::Played>(entry) != nullptr;
  commit(std::move(entry), std::move(receipt), std::move(beside),
         [this, seq, is_move, from = job.metered_from, done = std::move(job.done)](bool committed) {
           if (!committed) return done(fail(unavailable()));
           if (is_move) services_.meter.moved(match().origin.spec.game, Meter::Clock::now() - from);
           done(seq_reply(seq));
         });
}

OrRefusal<Plan> Room::plan_beside(const match::Decision& decision,
                                  const std::optional<Standing>& actor) const {
  const auto* offered = match::find_event<match::Offered>(decision.entry);
  if (decision.sequel || (offered != nullptr && offered->kind == match::OfferKind::rematch)) {
    if (const auto& refusal = actor.value().over_limit) return fail(*refusal);
  }
  Plan plan;
  if (decision.spends_secret) actor.value().next_secret.spend_in(plan.writes);
  if (!decision.sequel) return plan;

  const games::Spec& old = match().origin.spec;
  auto spec =
      services_.catalog.plan(old.game, old.options, {decision.sequel->secret, day_of(now())});
  if (!spec) return fail(spec.error());
  plan.new_match = match::find_event<match::Rematched>(decision.entry)->match;
  add_match(plan.writes, {plan.new_match}, {},
            match::create({std::move(*spec), hash_for_rematch(id_, match().origin.passcode_hash),
                           decision.sequel->series, id_, match().origin.rated,
                           match().origin.listed, match().origin.paired},
                          decision.sequel->seated, now()));
  if (match().origin.paired)
    count_seats(plan, decision.sequel->seated, match().traits(), match().origin.rated);
  return plan;
}

void Room::serve(const job::Chat& chat, Job& job) {
  const wire::Chat& request = chat.request;
  const auto reply = [](const store::ChatRow& row) { return Json{{"line", row.line}}; };
  if (const store::ChatRow* earlier = chat_.find(chat.author.id, request.key)) {
    return job.done(earlier->text == request.text ? wire::Answer(reply(*earlier))
                                                  : fail(key_reused()));
  }
  if (!viewers_.has(*job.peer)) {
    return job.done(forbid("not_watching", "Join or watch the match first."));
  }
  if (stalled_) return job.done(fail(*stalled_));
  const bool plays = match().seat_of(chat.author.id).has_value();
  // Each line holds the room for a commit, which a crowd must not turn into the players' wait.
  if (auto refusal = plays ? std::nullopt
                           : services_.gate.use(spectators_lines_, services_.limits.spectators_chat,
                                                "The spectators' chat is too busy.")) {
    return job.done(fail(std::move(*refusal)));
  }
  if (auto refusal = services_.budget.check(job.peer->requester()))
    return job.done(fail(std::move(*refusal)));
  const auto channel = plays ? store::Channel::players : store::Channel::spectators;
  const store::ChatRow line{
      channel, chat_.last_line(channel) + 1, chat.author, request.text, job.received, request.key};
  store::Transaction writes{store::AddChat{id_, line, Chat::lines_kept}};
  services_.budget.charge(job.peer->requester(), stored_size(writes));
  busy_ = true;
  services_.store.write(
      std::move(writes), home_,
      [this, self = shared_from_this(), line, reply, done = job.done](store::Outcome outcome) {
        busy_ = false;
        if (outcome != store::Outcome::committed) {
          done(fail(unavailable()));
          loaded_.reset();
          return load();
        }
        chat_.add(line);
        viewers_.say(match(), line);
        done(reply(line));
        run();
      });
}

void Room::serve(const job::Watch& watch, Job& job) {
  const bool known = watch.admitted || viewers_.has(*job.peer) || match().seat_of(job.peer->player);
  if (auto refusal = known ? std::nullopt : check_passcode(*job.peer, watch.passcode))
    return job.done(fail(*refusal));
  // Whoever keeps a bot playing pays for its moves.
  if (payer_.player.empty()) payer_ = job.peer->requester();
  viewers_.show(job.peer, match(), now());
  job.done({});
}

void Room::serve(job::Hint, Job& job) {
  const auto seat = match::acting_seat(match(), job.peer->player);
  auto hint = seat ? match::hint(match(), *seat) : not_seated();
  if (!hint) return job.done(hint);
  if (auto entry = match::pay_for_hint(match(), *seat, job.received)) {
    if (stalled_) return job.done(fail(*stalled_));
    return commit(std::move(*entry), {}, {}, answering(job.done, *hint));
  }
  give_advice(services_, home_,
              {job.peer->requester(), match().game->advice_covers(*seat, games::Advice::in_game)},
              std::move(*hint), job.done);
}

void Room::serve(job::Leave, Job& job) {
  std::erase(heirs_, job.peer);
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

void Room::serve(const job::Forfeit& forfeit, Job& job) {
  const auto seat = match().seat_of(forfeit.player);
  const bool has_offer = match().offer && match().offer->terms.by == seat;
  if (!seat || (match().result && !has_offer)) return job.done({});
  if (stalled_) return job.done(fail(*stalled_));
  Json action{{"type", match().abortable() ? "abort" : "resign"}};
  if (match().result) action = {{"type", "withdraw"}, {"offer", match().offer->id}};
  auto decision = match::act(match(), {*seat, action}, {job.received, lag()});
  if (!decision) return job.done(fail(decision.error()));
  commit_for(job, std::move(decision->entry));
}

void Room::serve(job::Inspect, Job& job) {
  job.done(Json{{"seq", match().seq},
                {"state", match::view(match(), std::nullopt)},
                {"viewers", viewers_.size()},
                {"chat", chat_.all()}});
}

void Room::serve(job::Stop, Job& job) {
  auto entry = match::stop(match(), {job.received, lag()});
  if (!entry) return job.done(fail(entry.error()));
  if (stalled_) return job.done(fail(*stalled_));
  commit_for(job, std::move(*entry));
}

}  // namespace inarow::host
