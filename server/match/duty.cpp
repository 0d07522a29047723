#include "server/match/duty.hpp"

#include "server/match/timing.hpp"

namespace inarow::match {
namespace {

using namespace std::chrono_literals;

constexpr Millis longest_thought = 1500ms;
constexpr Millis usual_pause = 400ms;

games::BotTask answer_offer(const Match& match, Seat seat) {
  const bool is_draw = match.offer->terms.kind == OfferKind::draw;
  return [id = match.offer->id, agrees = is_draw ? match.game->bot_takes_draw(seat)
                                                 : nullptr](const bots::Effort& effort) {
    return Json{{"type", !agrees || agrees(effort) ? "accept" : "decline"}, {"offer", id}};
  };
}

// Where both play at once, at a person's pace until the rival is only waiting.
Millis pause_in_a_race(const Match& match, Seat seat, int level) {
  return match.game->can_move(other(seat)) ? 5000ms - level * 350ms : usual_pause;
}

}  // namespace

std::optional<Duty> bot_duty(const Match& match, Instant now) {
  const Seat seat = match.bot_at(Seat::first) ? Seat::first : Seat::second;
  const auto level = match.bot_at(seat);
  if (!level) return std::nullopt;
  Duty duty{seat, *level, usual_pause, longest_thought};
  if (match.offer && match.offer->terms.by != seat) {
    duty.think = answer_offer(match, seat);
  } else if (match.status == Status::playing && match.game->can_move(seat)) {
    duty.think = match.game->bot_move(seat);
    if (*level == max_bot_level) duty.pause = 0ms;
    if (!match.traits().takes_turns) duty.pause = pause_in_a_race(match, seat, *level);
  } else {
    return std::nullopt;
  }
  const auto& control = match.traits().clock;
  if (control && match.status == Status::playing) {
    const Millis left = clock_stopped(match, {now}).remaining[seat];
    const Millis share = bots::share_of_clock(left, control->per_move ? left : control->increment);
    duty.pause = share > 2 * duty.pause ? duty.pause : 0ms;
    duty.time = std::min(duty.time, share - duty.pause);
  }
  return duty;
}

}  // namespace inarow::match
