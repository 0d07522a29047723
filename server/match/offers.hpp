#pragma once

#include "server/match/decide.hpp"

// Takebacks, draws and rematches. For act() alone, which completes the entry. All throw BadInput.
namespace inarow::match {

[[nodiscard]] OrRefusal<Decision> make_offer(const Match& match, const Act& act, Moment moment);
[[nodiscard]] OrRefusal<Decision> accept_offer(const Match& match, const Act& act, Moment moment);
[[nodiscard]] OrRefusal<Decision> decline_offer(const Match& match, const Act& act);
[[nodiscard]] OrRefusal<Decision> withdraw_offer(const Match& match, const Act& act);

[[nodiscard]] inline Decision decided(Events events) { return {{.events = std::move(events)}}; }

// Why nothing can be played, if nothing can.
[[nodiscard]] inline std::optional<Refusal> out_of_play(const Match& match) {
  if (match.status == Status::playing) return std::nullopt;
  return Refusal{Code::not_playing, match.status == Status::waiting
                                        ? "The match is waiting for a second player."
                                        : "The match is over."};
}

}  // namespace inarow::match
