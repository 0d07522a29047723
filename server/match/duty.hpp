#pragma once

#include "server/match/match.hpp"

namespace inarow::match {

// What a built-in bot has to do next.
struct Duty {
  Seat seat = Seat::first;
  int level = 0;
  Millis pause{};  // Before it starts: an instant answer feels rude, and hides the move before.
  Millis time{};   // The longest that it may then take.
  games::BotTask think;
};

// Nothing is stored about a bot but its seat, so after a restart it finds its duty as it was.
[[nodiscard]] std::optional<Duty> bot_duty(const Match& match, Instant now);

}  // namespace inarow::match
