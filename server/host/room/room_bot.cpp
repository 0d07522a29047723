#include "server/host/advice.hpp"
#include "server/host/bot_pool.hpp"
#include "server/host/match_router.hpp"
#include "server/host/room/room.hpp"
#include "server/lobby/entropy.hpp"
#include "server/log/log.hpp"
#include "server/match/duty.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// Null if the bot has failed.
Json action_of(const match::Duty& duty, const BotPool::TimeIsUp& time_is_up) try {
  return duty.think({duty.level, lobby::random_seed(), time_is_up});
} catch (const std::exception& error) {
  log::error("a bot can't think", {{"cause", error.what()}});
  return {};
}

}  // namespace

void Room::prompt_bot() {
  bot_.starts_at.reset();
  if (bot_.thinking) return;
  auto duty = match::bot_duty(match(), now());
  if (!duty) return bot_.on_duty_since.reset();
  // In a game of turns it makes one move. In a duel it would go on for as long as the clock does.
  if (!match().traits().takes_turns && !match().result) {
    const bool unwatched = viewers_.size() == 0 &&
                           (payer_.player.empty() || now() >= used_at_ + services_.limits.linger);
    if (unwatched) return;
    if (const auto refusal = services_.budget.check(payer_))
      bot_.held_until = now() + *refusal->retry_after;
  }
  if (bot_.put_by && !match().offer) {
    bot_.thinking = true;
    return services_.router.submit(id_, {*std::exchange(bot_.put_by, std::nullopt)});
  }
  // Not now(): a client with a test clock may have seen that entry, and moved the time, already.
  if (!bot_.on_duty_since) bot_.on_duty_since = match().last_at;
  // Against a countdown the pause is part of the game: without it, there would be no end of moves.
  const bool pauses = services_.limits.bots_pause || match().traits().time_limit;
  const Instant start =
      std::max(*bot_.on_duty_since + (pauses ? duty->pause : 0ms), bot_.held_until);
  if (now() < start) {
    bot_.starts_at = start;
    return;
  }
  bot_.thinking = true;
  auto positions = match().game->advice_covers(duty->seat, games::Advice::in_game);
  const auto& offer = match().offer;
  // Whether it takes a draw says what it thinks of the position.
  if (positions.empty() || (offer && offer->terms.kind != match::OfferKind::draw))
    return think(std::move(*duty), match().seq);
  // Not a refusal: whoever can guess this game's next move could then stall it from a rated one.
  AdviceRequest request{{payer_.address, match().seated[other(duty->seat)]->player.id},
                        std::move(positions),
                        match().turn_began_at};
  give_advice(services_, home_, std::move(request), {},
              [this, self = shared_from_this(), duty = std::move(*duty), offer,
               seen = match().seq](const wire::Answer& answer) mutable {
                const bool in_play = !answer && answer.error().reason == "in_play";
                if (in_play && offer) {
                  duty.think = [id = offer->id](const bots::Effort&) {
                    return Json{{"type", "decline"}, {"offer", id}};
                  };
                } else if (in_play) {
                  duty.level = 1;
                  viewers_.tell(share({Frame::Kind::presence, wire::in_play(id_), id_}));
                  keep_relaying();
                }
                think(std::move(duty), seen);
              });
}

void Room::think(match::Duty duty, Seq seen) {
  const Millis within = duty.time;
  services_.bots.post(within, [&router = services_.router, id = id_, seen,
                               duty = std::move(duty)](const BotPool::TimeIsUp& time_is_up) {
    router.submit(id, {job::BotAct{duty.seat, action_of(duty, time_is_up), seen}});
  });
}

// Whatever comes of it, the room then rests, and prompts the bot again if it still has a duty.
void Room::serve(const job::BotAct& act, Job& job) {
  if (stalled_) return;
  // A move would close the offer unanswered; and to think again would let offers burn its clock.
  if (match().offer && match().offer->id > act.seen) {
    if (!bot_.put_by) bot_.put_by = act;
    return;
  }
  const match::Moment moment{job.received, lag()};
  match::Act command{act.seat, act.action, act.seen};
  if (match().result) command.rematch.id = lobby::random_id();
  auto decision = match::act(match(), std::move(command), moment);
  if (!decision && decision.error().code != Code::stale && !match().result) {
    log::error("a bot resigns, as its action was refused",
               {{"match", id_}, {"cause", decision.error().message}});
    decision = match::act(match(), {act.seat, {{"type", "resign"}}}, moment);
  }
  bot_.on_duty_since.reset();
  if (!decision) return;
  auto more = plan_beside(*decision, Standing{.over_limit = check_bots(services_)});
  // Only a rematch can fail here: the bots are too busy, or the operator has removed its level.
  if (!more)
    decision = match::act(match(), {act.seat, {{"type", "decline"}, {"offer", match().offer->id}}},
                          moment);
  job.done = [this](const wire::Answer& answer) {
    if (!answer) bot_.held_until = now() + *answer.error().retry_after;
  };
  commit_for(job, std::move(decision.value().entry), {}, std::move(more).value_or(Plan{}));
}

}  // namespace inarow::host
