#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/core/names.hpp"
#include "common/match3/board.hpp"
#include "common/match3/random_streams.hpp"

namespace inarow::match3 {

using Score = std::int64_t;

enum class GoalType : std::uint8_t { score, collect, jelly, blockers };
inline constexpr auto goal_names = names<GoalType>("score", "collect", "jelly", "blockers");

struct Goal {
  GoalType type = GoalType::score;
  int target = 0;
  Color color = Color::none;  // To collect.

  bool operator==(const Goal&) const = default;
};

// What happens when a board's goals are met: in a duel, on a custom board, in a solo level.
enum class OnGoals : std::uint8_t { play_on, stop, spend_spare_moves };

// All that is fixed about a game before the deal.
struct Setup {
  Board layout;  // Blockers and cells to be dealt, or else a full board.
  Jelly jelly;
  int colors = 6;
  bool specials = true;
  std::optional<int> moves;  // Empty for endless play.
  std::vector<Goal> goals;
  std::vector<Score> stars;  // The scores for a second and a third star.
  OnGoals on_goals = OnGoals::stop;
};

// One player's game, at rest.
struct Position {
  Board board;
  Jelly jelly;
  Score score = 0;
  std::optional<int> moves_left;
  std::vector<int> goals_left;  // In the order of Setup::goals.
  Cursors cursors;

  bool operator==(const Position&) const = default;
};

// Deals the board, or takes the full one that is given, which must have no line standing.
[[nodiscard]] Position opening(const Setup& setup, const Key& key);

// False where there are no goals.
[[nodiscard]] bool goals_met(const Position& position);

[[nodiscard]] bool is_done(const Setup& setup, const Position& position);

// 1 to 3 for a solo level that is won, else 0.
[[nodiscard]] int stars_of(const Setup& setup, const Position& position);

// Who leads a duel: the only one to have met the goals, or else the higher score.
[[nodiscard]] std::optional<Seat> leader(const PerSeat<Position>& positions);

}  // namespace inarow::match3
