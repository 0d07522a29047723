#pragma once

#include <optional>

#include "common/core/names.hpp"
#include "server/games/game.hpp"

namespace inarow::match {

enum class Downtime { restart, outage };
inline constexpr auto downtime_names = names<Downtime>("restart", "outage");

struct Adjustment {
  Downtime reason = Downtime::restart;
  Millis downtime{};
};

// The clocks as they were last set. When that was is the time of the log entry that set them.
struct Clock {
  PerSeat<Millis> remaining;
  PerSeat<bool> running;
  Millis delay{};
  std::optional<Millis>
      abort_after;  // The time for a first step. In a game of turns no clock runs meanwhile.
  std::optional<Adjustment> adjustment;

  // The seat whose time runs, if there is one, and the clocks hold nothing but the two times.
  [[nodiscard]] std::optional<Seat> plain_turn() const {
    if (running.first == running.second || delay != Millis{0} || abort_after || adjustment)
      return std::nullopt;
    return running.first ? Seat::first : Seat::second;
  }
  [[nodiscard]] bool ticks() const { return running.first || running.second || abort_after; }
};

inline constexpr Millis reconnect_delay = std::chrono::seconds{15};

// The clocks before play starts, if the game has any.
[[nodiscard]] std::optional<Clock> initial_clock(const games::Traits& traits);

// How long after they were set the time is up.
[[nodiscard]] std::optional<Millis> time_allowed(const Clock& clock);

// The clocks `elapsed` after they were set, stopped.
[[nodiscard]] Clock stopped(Clock clock, Millis elapsed);

// Stopped clocks, with the turn given to `seat`.
[[nodiscard]] Clock handed_to(Clock clock, Seat seat, bool first_step,
                              const games::TimeControl& control);

// The clocks after play was cut off, `elapsed` after they were set.
[[nodiscard]] Clock resumed(Clock clock, Millis elapsed, Adjustment adjustment);

[[nodiscard]] Json write_clock(const Clock& clock);
[[nodiscard]] Clock read_clock(const Field& field);
// The ops from one of those to another.
void diff_clocks(wire::Ops& ops, const Clock& before, const Clock& after);

}  // namespace inarow::match
