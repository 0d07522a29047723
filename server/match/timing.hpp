#pragma once

#include "server/match/match.hpp"

// What a match's clocks become at each turn of events.
namespace inarow::match {

[[nodiscard]] Clock clock_at_start(const Match& match);

// These need a match with a clock.
[[nodiscard]] Clock clock_stopped(const Match& match, Moment moment);
[[nodiscard]] Clock clock_after_step(const Match& match, Seat mover, Seat next, Moment moment);
// Where both play at once: the countdown goes on, and no first move is awaited any more.
[[nodiscard]] Clock clock_under_way(const Match& match, Moment moment);
[[nodiscard]] Clock clock_after_takeback(const Match& match, std::size_t keep, Moment moment);

// The first instant at which a move is too late.
[[nodiscard]] std::optional<Instant> clock_deadline(const Match& match, Millis lag);
[[nodiscard]] bool out_of_time(const Match& match, Moment moment);

// The events that end a match, stopping its clocks.
[[nodiscard]] Events ending(const Match& match, games::Outcome outcome, Moment moment);
// The same for an outcome that no move has brought about. It may come to an abort.
[[nodiscard]] Events early_ending(const Match& match, games::Outcome outcome, Moment moment);

}  // namespace inarow::match
