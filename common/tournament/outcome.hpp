#pragma once

#include <array>

#include "common/tournament/history.hpp"

namespace inarow::tournament {

constexpr bool is_forfeit(Outcome outcome) {
  return outcome == Outcome::first_won_by_forfeit || outcome == Outcome::second_won_by_forfeit ||
         outcome == Outcome::both_forfeited;
}

// One player's view of a game.
struct Side {
  Entrant player = 0;
  Entrant opponent = 0;
  int colour = 0;  // As in Colours.
  int half_points = 0;

  [[nodiscard]] constexpr bool won() const { return half_points == 2; }
  [[nodiscard]] constexpr double points() const { return half_points / 2.0; }
};

constexpr std::array<Side, 2> sides(const Game& game) {
  const auto half_points = [&](Outcome win, Outcome win_by_forfeit) {
    if (game.outcome == win || game.outcome == win_by_forfeit) return 2;
    return game.outcome == Outcome::draw ? 1 : 0;
  };
  const auto [first, second] = game.players;
  return {
      Side{first, second, +1, half_points(Outcome::first_won, Outcome::first_won_by_forfeit)},
      Side{second, first, -1, half_points(Outcome::second_won, Outcome::second_won_by_forfeit)}};
}

}  // namespace inarow::tournament
