#include "server/match/conduct.hpp"

namespace inarow::match {
namespace {

// After so long a wait for the rival, an abort is nobody's fault: they may only be thinking.
constexpr Millis patience = std::chrono::seconds{30};
constexpr Millis patience_by_correspondence = std::chrono::days{1};
// A shorter absence may be a dropped link.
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
  const std::string& action = last.action.type();
  if (action == "stop" || action == "offer" || action == "accept") return {};

  const PerSeat<bool> awaited{match.waits_for(Seat::first), match.waits_for(Seat::second)};
  if (!last.seat) return awaited;
  const Seat rival = other(*last.seat);
  if (!awaited[rival] || awaited[*last.seat]) return only(*last.seat);
  if (match.is_live() && last.moment.absent >= walkout_absence) return only(rival);
  const Millis waited =
      last.moment.now - (match.plays[*last.seat] == 0 ? match.started_at : match.turn_began_at);
  return waited >= (match.is_live() ? patience : patience_by_correspondence) ? PerSeat<bool>{}
                                                                             : only(*last.seat);
}

}  // namespace inarow::match
