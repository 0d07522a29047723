#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "server/review/engine_use.hpp"

// Results that were arranged. Addresses play no part: a class shares one.
namespace inarow::review {

// How many of a player's latest results to judge together.
inline constexpr std::size_t results_judged = 40;

// From one player's side.
struct GameResult {
  std::string rival;
  bool won = false;
  bool lost = false;
  bool paired = false;    // By the lobby, and so perhaps with a stranger.
  bool thrown = false;    // By its loser,
  bool given_up = false;  // and off the board: by resigning, leaving or running out of time.
};

struct Suspicion {
  bool flagged = false;
  std::vector<Signal> signals;
  std::vector<std::size_t> games;  // The indexes of the results that count against the player.
};

// Wins that were handed to the player. `results_of` gives a rival's latest.
[[nodiscard]] Suspicion judge_farming(
    std::span<const GameResult> results,
    const std::function<std::vector<GameResult>(const std::string& rival)>& results_of);

// Losses that the player gave away.
[[nodiscard]] Suspicion judge_sandbagging(std::span<const GameResult> results);

}  // namespace inarow::review
