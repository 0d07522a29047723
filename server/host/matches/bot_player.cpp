#include "server/host/matches/bot_player.hpp"

#include "server/host/matches/advice.hpp"
#include "server/host/matches/rematch.hpp"
#include "server/host/runtime/entropy.hpp"

namespace inarow::host {
namespace {

using namespace std::chrono_literals;

// Null if the bot has failed.
Json action_of(const match::Duty& duty, const BotPool::TimeIsUp& time_is_up) try {
  return duty.think({duty.level, random_seed(), time_is_up});
} catch (const std::exception& error) {
  log::error("a bot can't think", {{"cause", error.what()}});
  return {};
}

}  // namespace

void BotPlayer::prompt() {
  const Instant now = services_.time.now();
  starts_at_.reset();
  if (searching_) return;
  auto duty = match::bot_duty(match_, now);
  if (!duty) return to_act_since_.reset();
  // In a game of turns it makes one move. In a duel it would go on for as long as the clock does.
  if (!match_.traits().takes_turns && !match_.result) {
    const bool unused =
        writer_.payer.player.empty() || now >= runner_.used_at() + services_.limits.linger;
    if (unused && runner_.subscribers().size() == 0) return;
    if (const auto refusal = services_.budget.check(writer_.payer))
      held_until_ = now + *refusal->retry_after;
  }
  if (postponed_ && !match_.offer) {
    searching_ = true;
    return submitter()(*std::exchange(postponed_, std::nullopt));
  }
  // Not now: a client with a test clock may have seen that entry, and moved the time, already.
  if (!to_act_since_) to_act_since_ = match_.last_at;
  // Against a countdown the pause is part of the game: without it, there would be no end of moves.
  const bool pauses = services_.limits.bots_pause || match_.traits().time_limit;
  const Instant start = std::max(*to_act_since_ + (pauses ? duty->pause : 0ms), held_until_);
  if (now < start) {
    starts_at_ = start;
  } else {
    searching_ = true;
    search_unless_advice(std::move(*duty));
  }
}

void BotPlayer::search_unless_advice(match::Duty duty) {
  auto positions = match_.game->advice_covers(duty.seat, games::Advice::in_game);
  const auto& offer = match_.offer;
  // Whether it takes a draw says what it thinks of the position.
  if (positions.empty() || (offer && offer->terms.kind != match::OfferKind::draw)) {
    return search(std::move(duty), match_.seq);
  }
  // Not a refusal: whoever can guess this game's next move could then stall it from a rated one.
  AdviceRequest request{{writer_.payer.address, match_.seated[other(duty.seat)]->player.id},
                        std::move(positions),
                        match_.turn_began_at};
  give_advice(
      services_, runner_.home(), std::move(request), {},
      [this, runner = runner_.shared_from_this(), duty = std::move(duty), offer,
       seen = match_.seq](const wire::Answer& answer) mutable {
        const bool in_play = !answer && answer.error().reason == "in_play";
        if (in_play && offer) {
          duty.think = [id = offer->id](const bots::Effort&) {
            return Json{{"type", "decline"}, {"offer", id}};
          };
        } else if (in_play) {
          duty.level = 1;
          viewers_.tell(share({Frame::Kind::presence, wire::in_play(runner->id()), runner->id()}));
          runner->keep_relaying();
        }
        search(std::move(duty), seen);
      });
}

void BotPlayer::search(match::Duty duty, Seq seen) {
  const Millis within = duty.time;
  services_.bots.post(within, [submit = submitter(), seen,
                               duty = std::move(duty)](const BotPool::TimeIsUp& time_is_up) {
    submit({duty.seat, action_of(duty, time_is_up), seen});
  });
}

std::function<void(job::BotAct)> BotPlayer::submitter() {
  // Not in act(), which is never called if the match won't load.
  const Done ended = [this, runner = runner_.weak_from_this()](const wire::Answer&) {
    if (!runner.expired()) searching_ = false;
  };
  return [&router = services_.router, id = runner_.id(), ended](job::BotAct act) {
    router.submit(id, {match_command(std::move(act)), nullptr, ended});
  };
}

// Whatever comes of it, the match then becomes idle, and prompts the bot again.
void BotPlayer::act(const job::BotAct& act, const Job& job) {
  job.done({});
  if (runner_.stalled()) return;
  // A move would close the offer unanswered; and to search again would let offers burn its clock.
  if (match_.offer && match_.offer->id > act.seen) {
    if (!postponed_) postponed_ = act;
    return;
  }
  const match::Moment moment{job.received, timer_.lag()};
  match::Act command{act.seat, act.action, act.seen};
  if (match_.result) command.rematch.id = random_id();
  auto decision = match::act(match_, std::move(command), moment);
  if (!decision && decision.error().code != Code::stale && !match_.result) {
    log::error("a bot resigns, as its action was refused",
               {{"match", runner_.id()}, {"cause", decision.error().message}});
    decision = match::act(match_, {act.seat, {{"type", "resign"}}}, moment);
  }
  to_act_since_.reset();
  if (!decision) return;
  auto effects = plan_rematch(services_, runner_.id(), match_, *decision,
                              PlayerStatus{.over_limit = check_bots(services_)});
  // The bots are too busy for a rematch, or the operator has removed its level.
  if (!effects) {
    decision =
        match::act(match_, {act.seat, {{"type", "decline"}, {"offer", match_.offer->id}}}, moment);
  }
  const auto hold = [this](const wire::Answer& answer) {
    if (!answer) held_until_ = services_.time.now() + *answer.error().retry_after;
  };
  writer_.commit({std::move(decision.value().entry),
                  hold,
                  std::move(effects).value_or(Plan{}),
                  {},
                  job.metered_from});
}

}  // namespace inarow::host
