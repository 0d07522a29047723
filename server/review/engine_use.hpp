#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/review/game_review.hpp"

namespace inarow::review {

struct Circumstances {
  std::optional<int> rating;  // Before those games.
  int advice_requests = 0;    // For advice on the player's own live positions.
};

// Evidence that a moderator can read: the player's figure, beside what is usual for people.
struct Signal {
  std::string name;
  double value = 0;
  double usual = 0;
};

struct Judgement {
  enum class Verdict { clear, too_few_games, flagged };

  Verdict verdict = Verdict::too_few_games;
  double score = 0;  // The higher, the more like an engine. See `flagging_score`.
  std::vector<Signal> signals;
};

// How many of a player's latest games to judge together.
inline constexpr std::size_t games_judged = 10;

inline constexpr std::size_t fewest_games = 5;
// For `games_judged` games. Each game fewer asks for one more.
inline constexpr double flagging_score = 9;

// Of one player's games, all of one game of the catalog.
[[nodiscard]] Judgement judge_engine_use(std::span<const GameReview> games,
                                         const Circumstances& circumstances);

}  // namespace inarow::review
