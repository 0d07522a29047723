// What a seated player may send.
#include "server/match/offers.hpp"
#include "server/match/timing.hpp"

namespace inarow::match {
namespace {

using namespace std::chrono_literals;

enum class ActionType { resign, abort, claim, offer, accept, decline, withdraw };
constexpr auto action_names =
    names<ActionType>("resign", "abort", "claim", "offer", "accept", "decline", "withdraw");

enum class ClaimAs { win, draw };
constexpr auto claim_names = names<ClaimAs>("win", "draw");

OrRefusal<Decision> play(const Match& match, const Act& act, Moment moment) {
  if (auto refusal = out_of_play(match)) return fail(std::move(*refusal));
  // Not the number of moves: a takeback and another reply restore that, but not the board.
  // Not the latest seq: an offer that crosses the move on the wire must not void it.
  if (act.seen && *act.seen < match.changed_at[act.seat]) {
    return refuse(Code::stale, "The position has changed since you last saw it.");
  }
  auto play = match.game->play(act.seat, act.action);
  if (!play) return fail(std::move(play.error()));

  const bool timed = match.traits().clock.has_value();
  Played played{act.seat, std::move(play->event)};
  if (timed) played.left = clock_stopped(match, moment).remaining[act.seat];
  Events events = play->outcome ? ending(match, std::move(*play->outcome), moment) : Events{};
  events.reserve(timed ? 2 : 1);
  events.emplace(events.begin(), std::move(played));
  if (play->outcome) return decided(std::move(events));
  if (match.offer && match.offer->terms.by != act.seat) events.emplace_back(OfferClosed{});
  if (timed) events.emplace_back(clock_after_step(match, act.seat, *play->next, moment));
  if (!timed && match.awaits_first_moves() && match.clock && match.plays[other(act.seat)] > 0) {
    events.emplace_back(clock_under_way(match, moment));
  }
  return decided(std::move(events));
}

OrRefusal<Decision> resign(const Match& match, Seat seat, Moment moment) {
  if (auto refusal = out_of_play(match)) return fail(std::move(*refusal));
  games::Outcome outcome{.reason = "resigned"};
  if (match.traits().seats == 2) outcome.winner = other(seat);
  return decided(early_ending(match, std::move(outcome), moment));
}

OrRefusal<Decision> call_off(const Match& match, Moment moment) {
  if (match.status == Status::finished) return fail(*out_of_play(match));
  if (!match.abortable()) {
    return forbid("too_late", "The game is under way. You can resign.");
  }
  return decided(ending(match, {std::nullopt, "aborted"}, moment));
}

OrRefusal<Decision> claim(const Match& match, const Act& act, Moment moment) {
  const Json action = act.action.json();
  const auto as = Field(action, "action").find("as");
  const bool draw = as && as->one_of(claim_names) == ClaimAs::draw;
  if (auto refusal = out_of_play(match)) return fail(std::move(*refusal));
  const auto grace = claim_grace(match, other(act.seat));
  if (!grace) return forbid("no_claim", "This match can't be claimed.");
  if (moment.absent < *grace) {
    auto refusal = forbid("opponent_present",
                          "The other player has not been away long enough on their own turn.");
    if (moment.absent > 0ms) refusal.value().retry_after = *grace - moment.absent;
    return refusal;
  }
  if (match.abortable()) return call_off(match, moment);
  return decided(ending(match, {draw ? std::nullopt : std::optional(act.seat), "left"}, moment));
}

OrRefusal<Decision> dispatch(const Match& match, const Act& act, Moment moment) {
  const auto type = action_names.find(act.action.type());
  if (!type) return play(match, act, moment);
  switch (*type) {
    case ActionType::resign: return resign(match, act.seat, moment);
    case ActionType::abort: return call_off(match, moment);
    case ActionType::claim: return claim(match, act, moment);
    case ActionType::offer: return make_offer(match, act, moment);
    case ActionType::accept: return accept_offer(match, act, moment);
    case ActionType::decline: return decline_offer(match, act);
    case ActionType::withdraw: break;
  }
  return withdraw_offer(match, act);
}

}  // namespace

OrRefusal<Decision> act(const Match& match, Act act, Moment moment) try {
  if (act.seen && *act.seen > match.seq) {
    return refuse(Code::stale, "'seen' is ahead of the match.");
  }
  if (out_of_time(match, moment)) return refuse(Code::not_playing, "The time is up.");
  auto decision = dispatch(match, act, moment);
  if (!decision) return decision;
  Entry& entry = decision->entry;
  entry.seq = next(match.seq);
  entry.moment = moment;
  entry.seat = act.seat;
  entry.action = std::move(act.action);
  return decision;
} catch (const BadInput& error) {
  return refuse(Code::bad_request, error.what());
}

OrRefusal<Json> hint(const Match& match, Seat seat) {
  if (auto refusal = out_of_play(match)) return fail(std::move(*refusal));
  if (match.origin.rated) return forbid("rated", "A rated match has no hints.");
  if (!match.origin.parent.empty()) return forbid("no_hints", "A tournament game has no hints.");
  return match.game->hint(seat);
}

std::optional<Entry> pay_for_hint(const Match& match, Seat seat, Instant now) {
  if (match.ranking != Ranking::ranked) return std::nullopt;
  return Entry{next(match.seq), {now}, seat, {{"type", "hint"}}, {Unranked{Ranking::hinted}}};
}

std::optional<Seat> acting_seat(const Match& match, std::string_view player) {
  const auto turn = match.game->turn();
  return turn && match.holds(player, *turn) ? turn : match.seat_of(player);
}

std::optional<Millis> claim_grace(const Match& match, Seat absent) {
  if (match.status != Status::playing || !match.is_live()) return std::nullopt;
  const games::Game& game = *match.game;
  const bool has_finished_ahead =
      !game.can_move(other(absent)) && game.time_up().winner == other(absent);
  if (!match.traits().takes_turns && !has_finished_ahead) return std::nullopt;
  if (!match.clock) return 10min;
  const auto& control = match.traits().clock;
  return std::max<Millis>(1min, control && match.rules() >= 2 ? control->initial / 10 : 0ms);
}

std::optional<Instant> absent_since(const Match& match, Seat seat, Instant left_at) {
  if (!match.game->can_move(seat)) return std::nullopt;
  return std::max(left_at, match.turn_began_at);
}

}  // namespace inarow::match
