#pragma once

#include <span>

// Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system".
namespace inarow::rating {

inline constexpr double scale = 173.7178;  // Rating points in one unit of the paper's own scale.
inline constexpr double provisional_deviation = 110;

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;

  [[nodiscard]] bool provisional() const { return deviation > provisional_deviation; }
  // Each game adds to this.
  [[nodiscard]] double precision() const { return 1 / (deviation * deviation); }
  bool operator==(const Rating&) const = default;
};

struct Game {
  Rating opponent;
  double score = 0;  // 1 for a win, 0.5 for a draw.
};

// After one rating period, with these games in it.
[[nodiscard]] Rating rated(Rating rating, std::span<const Game> games);

// Without a game that changed its value and its precision by so much.
[[nodiscard]] Rating without(Rating rating, double change, double precision_gain);

// After so many periods with no game. The deviation never passes a newcomer's.
[[nodiscard]] Rating rested(Rating rating, double periods);

}  // namespace inarow::rating
