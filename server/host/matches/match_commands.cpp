// What each command to a match means.
#include "server/host/matches/advice.hpp"
#include "server/host/matches/match_log.hpp"
#include "server/host/matches/match_topic.hpp"
#include "server/host/matches/rematch.hpp"
#include "server/host/players/ratings.hpp"
#include "server/host/runtime/entropy.hpp"
#include "server/store/features/chat.hpp"

namespace inarow::host {
namespace {

auto not_seated() { return refuse(Code::not_seated, "You have no seat in this match."); }

// Twice the weight of a usual duel.
constexpr std::size_t rated_weight_always_stored = 20'000;

// Nobody loses on time for being over budget, or is kept in a match. A board holds only so many
// stones, and takebacks and new matches are refused.
bool is_always_stored(const match::Match& match, const match::Entry& entry) {
  if (match::find_event<match::Ended>(entry) != nullptr) return true;
  if (match::find_event<match::Played>(entry) == nullptr || match.has_one_player()) return false;
  return match.traits().takes_turns ||
         (match.origin.rated && match.weight < rated_weight_always_stored);
}

}  // namespace

void MatchTopic::serve(std::any& command, Job& job) {
  auto* own = std::any_cast<MatchCommand>(&command);
  if (own == nullptr) return job.done(refuse(Code::not_found, "That is the id of a match."));
  std::visit([&](auto& what) { serve(what, job); }, *own);
}

void MatchTopic::serve(const job::Join& join, Job& job) {
  const Done seated = [this, peer = job.peer, done = job.done](const wire::Answer& answer) {
    if (!answer) return done(answer);
    runner_.subscribe(peer);
    done(Json{{"seat", *match_.seat_of(peer->player)}});
  };
  const PlayerStatus& status = join.status;
  if (match_.seat_of(status.player.id)) return seated({});
  const std::string_view pool =
      match_.origin.rated && match_.free_seat() ? match_.traits().pool : "";
  if (!pool.empty() &&
      !are_same_kind(status.player.id, match_.seated[other(*match_.free_seat())]->player.id))
    return job.done(fail(bots_are_rated_apart()));
  auto entry = status.seated({}, join.request.nonce, pool).and_then([&](match::Seated joiner) {
    return match::join(match_, std::move(joiner), job.received);
  });
  if (!entry) return job.done(fail(entry.error()));
  if (auto refusal = admit(*job.peer, join.request.passcode)) return job.done(fail(*refusal));
  if (status.over_limit) return job.done(fail(*status.over_limit));
  if (runner_.stalled()) return job.done(fail(*runner_.stalled()));
  writer_.payer = job.peer->requester();
  writer_.commit_start({std::move(*entry), seated});
}

void MatchTopic::serve(job::Act& act, Job& job) {
  wire::Act& request = act.request;
  const std::string& player = job.peer->player;
  IdempotencyKey key{player, std::move(request.key)};
  if (auto earlier = runner_.keys().find(key, request.action.hash()))
    return job.done(earlier->map([](Seq seq) { return Json(seq); }));
  const auto seat = match::acting_seat(match_, player);
  if (!seat) return job.done(not_seated());
  if (runner_.stalled()) return job.done(fail(*runner_.stalled()));

  match::Act command{*seat, std::move(request.action), request.seen};
  match::Moment moment{job.received, timer_.lag()};
  if (match_.status == match::Status::finished) {
    command.rematch.id = random_id();
    if (act.status) command.rematch.secret = act.status->next_secret.secret;
  } else if (command.action.type() == "claim" || (match_.origin.paired && !match_.is_under_way())) {
    if (const auto absence = viewers_.absence(other(*seat), job.received)) {
      moment.absent = std::max(Millis{1}, *absence);
    }
  }
  auto decision = match::act(match_, std::move(command), moment);
  if (!decision) return job.done(fail(decision.error()));

  Requester& payer = writer_.payer;
  if (payer.player != player || payer.address != job.peer->address) payer = job.peer->requester();
  if (!is_always_stored(match_, decision->entry)) {
    if (auto refusal = services_.budget.check(payer)) return job.done(fail(std::move(*refusal)));
  }
  auto effects = plan_rematch(services_, runner_.id(), match_, *decision, act.status);
  if (!effects) return job.done(fail(effects.error()));
  MatchWriter::Commit commit{std::move(decision->entry), std::move(job.done), std::move(*effects),
                             std::move(key), job.metered_from};
  if (decision->sequel && match_.offer) return writer_.commit_start(std::move(commit));
  writer_.commit(std::move(commit));
}

// From its parent, whose round is over.
bool MatchTopic::take(const store::Note& note, const store::Transaction& delete_note,
                      const Done& done) {
  if (note.sender != match_.origin.parent || !match_.embargoed()) return false;
  writer_.commit({match::reveal(match_, now()), done, {.writes = delete_note}});
  return true;
}

void MatchTopic::serve(job::Hint, Job& job) {
  const auto seat = match::acting_seat(match_, job.peer->player);
  auto hint = seat ? match::hint(match_, *seat) : not_seated();
  if (!hint) return job.done(hint);
  if (auto entry = match::pay_for_hint(match_, *seat, job.received)) {
    if (runner_.stalled()) return job.done(fail(*runner_.stalled()));
    return writer_.commit({std::move(*entry), [hint, done = job.done](const wire::Answer& paid) {
                             done(paid ? hint : paid);
                           }});
  }
  give_advice(services_, runner_.home(),
              {job.peer->requester(), match_.game->advice_covers(*seat, games::Advice::in_game)},
              std::move(*hint), job.done);
}

void MatchTopic::serve(const job::Forfeit& forfeit, Job& job) {
  const auto seat = match_.seat_of(forfeit.player);
  const bool has_offer = match_.offer && match_.offer->terms.by == seat;
  if (!seat || (match_.result && !has_offer)) return job.done({});
  if (runner_.stalled()) return job.done(fail(*runner_.stalled()));
  Json action{{"type", match_.abortable() ? "abort" : "resign"}};
  if (match_.result) action = {{"type", "withdraw"}, {"offer", match_.offer->id}};
  auto decision = match::act(match_, {*seat, action}, {job.received, timer_.lag()});
  if (!decision) return job.done(fail(decision.error()));
  writer_.commit({std::move(decision->entry), job.done});
}

void MatchTopic::serve(job::Inspect, Job& job) {
  job.done(Json{{"seq", match_.seq},
                {"state", match::view(match_, std::nullopt)},
                {"viewers", runner_.subscribers().size()},
                {"chat", chat_.all()}});
}

void MatchTopic::serve(job::Stop, Job& job) {
  auto entry = match::stop(match_, {job.received, timer_.lag()});
  if (!entry) return job.done(fail(entry.error()));
  if (runner_.stalled()) return job.done(fail(*runner_.stalled()));
  writer_.commit({std::move(*entry), job.done});
}

}  // namespace inarow::host
