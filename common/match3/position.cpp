#include "common/match3/position.hpp"

#include <algorithm>
#include <utility>

#include "common/match3/deal.hpp"
#include "common/match3/lines.hpp"

namespace inarow::match3 {

Position opening(const Setup& setup, const Key& key) {
  Position position{setup.layout, setup.jelly, 0, setup.moves};
  for (const Goal& goal : setup.goals) position.goals_left.push_back(goal.target);
  RandomStreams streams(key, {});
  if (!setup.layout.where(is_empty).empty()) {
    position.board = deal(setup.layout, setup.colors, streams);
  } else if (!has_move(setup.layout)) {
    position.board = reshuffle(setup.layout, setup.colors, streams);
  }
  position.cursors = streams.cursors();
  return position;
}

bool goals_met(const Position& position) {
  const auto& left = position.goals_left;
  return !left.empty() && std::all_of(left.begin(), left.end(), [](int n) { return n == 0; });
}

bool is_done(const Setup& setup, const Position& position) {
  return position.moves_left == 0 || (setup.on_goals != OnGoals::play_on && goals_met(position));
}

int stars_of(const Setup& setup, const Position& position) {
  if (setup.on_goals != OnGoals::spend_spare_moves || !goals_met(position)) return 0;
  const auto reached = [&](Score needed) { return position.score >= needed; };
  return 1 + static_cast<int>(std::count_if(setup.stars.begin(), setup.stars.end(), reached));
}

std::optional<Seat> leader(const PerSeat<Position>& positions) {
  const auto standing = [&](Seat seat) {
    return std::pair{goals_met(positions[seat]), positions[seat].score};
  };
  if (standing(Seat::first) == standing(Seat::second)) return std::nullopt;
  return standing(Seat::first) > standing(Seat::second) ? Seat::first : Seat::second;
}

}  // namespace inarow::match3
