#include "server/match/timing.hpp"

#include <algorithm>

namespace inarow::match {

namespace {

// Too short to see how the rival's board goes, and play only if it goes badly.
constexpr Millis first_swap_window = std::chrono::seconds{30};

}  // namespace

Clock clock_at_start(const Match& match) {
  Clock clock = *match.clock;
  if (const auto& control = match.traits().clock) {
    return handed_to(clock, *match.game->turn(), true, *control);
  }
  for (const Seat seat : match.seats()) clock.running[seat] = true;
  if (match.awaits_first_moves()) clock.abort_after = first_swap_window;
  return clock;
}

Clock clock_under_way(const Match& match, Moment moment) {
  Clock clock = clock_stopped(match, moment);
  clock.running = match.clock->running;
  return clock;
}

Clock clock_stopped(const Match& match, Moment moment) {
  return stopped(*match.clock, moment.now - match.clock_set_at - moment.lag);
}

Clock clock_after_step(const Match& match, Seat mover, Seat next, Moment moment) {
  const games::TimeControl& control = *match.traits().clock;
  Clock clock = clock_stopped(match, moment);
  if (next != mover && match.has_begun[mover]) {
    Millis& time = clock.remaining[mover];
    time = control.per_move ? control.initial : time + control.increment;
  }
  return handed_to(clock, next, next != mover && !match.has_begun[next], control);
}

Clock clock_after_takeback(const Match& match, std::size_t keep, Moment moment) {
  const games::TimeControl& control = *match.traits().clock;
  Clock clock = clock_stopped(match, moment);
  // Not by subtracting the increments: a player who has since spent them would lose on the spot.
  for (const Step& undone : std::span(match.steps).subspan(keep)) {
    Millis& time = clock.remaining[undone.seat];
    time = std::min(time, undone.left);
  }
  if (control.per_move) clock.remaining = {control.initial, control.initial};
  return handed_to(clock, match.steps[keep].seat, false, control);
}

std::optional<Instant> clock_deadline(const Match& match, Millis lag) {
  const auto allowed = match.clock ? time_allowed(*match.clock) : std::nullopt;
  if (!allowed) return std::nullopt;
  return match.clock_set_at + *allowed + lag;
}

bool out_of_time(const Match& match, Moment moment) {
  const auto deadline = clock_deadline(match, moment.lag);
  return deadline && moment.now >= *deadline;
}

Events ending(const Match& match, games::Outcome outcome, Moment moment) {
  Events events;
  if (match.clock_ticks()) events.emplace_back(clock_stopped(match, moment));
  events.emplace_back(Ended{std::move(outcome)});
  return events;
}

Events early_ending(const Match& match, games::Outcome outcome, Moment moment) {
  if (match.awaits_first_moves() && match.abortable()) outcome = {std::nullopt, "aborted"};
  return ending(match, std::move(outcome), moment);
}

}  // namespace inarow::match
