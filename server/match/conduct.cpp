#include "server/match/conduct.hpp"

namespace inarow::match {
namespace {

// After so long a wait for the rival's first move, an abort is the rival's doing.
constexpr Millis patience = std::chrono::seconds{30};
// A flag that falls after a shorter absence may be a dropped link.
constexpr Millis walkout_absence = std::chrono::seconds{15};

PerSeat<bool> only(Seat seat) { return {seat == Seat::first, seat == Seat::second}; }

}  // namespace

PerSeat<bool> quitters(const Match& match, const Entry& last) {
  const games::Outcome& result = *match.result;
  if (result.reason == "left") return only(other(*last.seat));
  if (match.is_under_way()) {
    const bool walked_out =
        result.reason == "timeout" && match.is_live() && last.moment.absent >= walkout_absence;
    return walked_out ? only(other(*result.winner)) : PerSeat<bool>{};
  }
  const Json& action = last.action.at("type");
  if (action == "stop" || action == "offer" || action == "accept") return {};

  PerSeat<bool> awaited;
  for (const Seat seat : both_seats) {
    awaited[seat] =
        match.traits().takes_turns ? match.game->can_move(seat) : match.plays[seat] == 0;
  }
  if (!last.seat) return awaited;
  const Seat rival = other(*last.seat);
  const bool kept_waiting = awaited[rival] && !awaited[*last.seat] && match.is_live() &&
                            last.moment.now - match.turn_began_at >= patience;
  return only(kept_waiting ? rival : *last.seat);
}

}  // namespace inarow::match
