#include "server/host/lobby/seek_book.hpp"

#include <algorithm>

namespace inarow::host {
namespace {

constexpr int first_range = 150;
constexpr int range_per_second = 25;
constexpr int neighbours = 32;  // On each side.

int gap(const Seek& one, const Seek& other) { return std::abs(one.rating - other.rating); }

bool takes(const Seek& seek, const Seek& rival, Instant now) {
  if (seek.blocks(rival.player) || (seek.for_guests && !rival.by_guest)) return false;
  return !seek.quick || gap(seek, rival) <= rating_range(now - seek.at);
}

bool may_meet(const Seek& one, const Seek& other, Instant now) {
  const bool same_seat = one.seat && one.seat == other.seat;
  return (one.quick || other.quick) && one.player != other.player && !same_seat &&
         takes(one, other, now) && takes(other, one, now);
}

}  // namespace

int rating_range(Millis waited) {
  using namespace std::chrono_literals;
  return first_range + range_per_second * static_cast<int>(std::clamp<Millis>(waited, 0s, 1h) / 1s);
}

const Seek* SeekBook::rival_for(const Seek& seek, Instant now, const IsFree& is_free) const {
  const Seek* best = nullptr;
  const auto look = [&](auto next, auto end) {
    for (int i = 0; i < neighbours && next != end && next->second.kind == seek.kind; ++i, ++next) {
      const Seek& rival = next->second;
      if (!may_meet(seek, rival, now) || !is_free(rival.player)) continue;
      if (best == nullptr ||
          std::pair(gap(seek, rival), rival.at) < std::pair(gap(seek, *best), best->at)) {
        best = &rival;
      }
    }
  };
  const auto here = seeks_.lower_bound(place_of(seek));
  look(here, seeks_.end());
  look(std::make_reverse_iterator(here), seeks_.rend());
  return best;
}

}  // namespace inarow::host
