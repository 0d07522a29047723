#include "server/match/clock.hpp"

#include <algorithm>

namespace inarow::match {
namespace {

using namespace std::chrono_literals;

Millis first_step_window(const games::TimeControl& control) {
  return std::max<Millis>(60s, control.per_move ? control.initial : control.initial / 10);
}

void charge(Clock& clock, Millis elapsed) {
  const Millis spent = std::max(0ms, elapsed - clock.delay);
  for (const Seat seat : both_seats) {
    if (clock.running[seat]) clock.remaining[seat] = std::max(0ms, clock.remaining[seat] - spent);
  }
  if (clock.abort_after) clock.abort_after = std::max(0ms, *clock.abort_after - spent);
}

}  // namespace

std::optional<Clock> initial_clock(const games::Traits& traits) {
  const auto time = traits.clock ? traits.clock->initial : traits.time_limit;
  if (!time) return std::nullopt;
  return Clock{{*time, *time}};
}

std::optional<Millis> time_allowed(const Clock& clock) {
  std::optional<Millis> least = clock.abort_after;
  for (const Seat seat : both_seats) {
    if (clock.running[seat]) least = std::min(least.value_or(Millis::max()), clock.remaining[seat]);
  }
  if (!least) return std::nullopt;
  return *least + clock.delay;
}

Clock stopped(Clock clock, Millis elapsed) {
  charge(clock, elapsed);
  return {clock.remaining};
}

Clock handed_to(Clock clock, Seat seat, bool first_step, const games::TimeControl& control) {
  if (first_step) {
    clock.abort_after = first_step_window(control);
  } else {
    clock.running[seat] = true;
  }
  return clock;
}

Clock resumed(Clock clock, Millis elapsed, Adjustment adjustment) {
  charge(clock, elapsed);
  clock.delay = reconnect_delay;
  clock.adjustment = adjustment;
  return clock;
}

Json write_clock(const Clock& clock) {
  Json json;
  Json& remaining = json["remaining_ms"];
  Json& running = json["running"] = Json::array();
  for (const Seat seat : both_seats) {
    remaining.push_back(clock.remaining[seat].count());
    if (clock.running[seat]) running.push_back(seat);
  }
  json["delay_ms"] = clock.delay.count();
  json["abort_ms"] = clock.abort_after ? Json(clock.abort_after->count()) : Json();
  json["adjustment"] = nullptr;
  if (clock.adjustment) {
    json["adjustment"] = {{"reason", downtime_names.of(clock.adjustment->reason)},
                          {"downtime_ms", clock.adjustment->downtime.count()}};
  }
  return json;
}

void diff_clocks(wire::Ops& ops, const Clock& before, const Clock& after) {
  if (!before.plain_turn() || !after.plain_turn())
    return ops.diff("/clock", write_clock(before), write_clock(after));
  ops.update("/clock/remaining_ms/0", before.remaining.first, after.remaining.first);
  ops.update("/clock/remaining_ms/1", before.remaining.second, after.remaining.second);
  ops.update("/clock/running/0", before.plain_turn(), after.plain_turn());
}

Clock read_clock(const Field& field) {
  Clock clock{.delay = field["delay_ms"].millis()};
  const auto remaining = field["remaining_ms"].items(2);
  if (remaining.size() != 2) field["remaining_ms"].reject("must have a time for each seat");
  clock.remaining = {remaining[0].millis(), remaining[1].millis()};
  for (const Field& seat : field["running"].items(2)) clock.running[seat.seat()] = true;
  if (const auto abort = field.find("abort_ms")) clock.abort_after = abort->millis();
  if (const auto adjustment = field.find("adjustment")) {
    clock.adjustment = {(*adjustment)["reason"].one_of(downtime_names),
                        (*adjustment)["downtime_ms"].millis()};
  }
  return clock;
}

}  // namespace inarow::match
