#include "common/rating/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace inarow::rating {
namespace {

constexpr double tau = 0.5;
constexpr double tolerance = 1e-6;
constexpr Rating newcomer;
// Two accounts that lose to each other on purpose, by turns, would otherwise drive it without end.
constexpr double max_volatility = 0.1;
// Past this the expected score rounds to 0 or 1, and its variance to nothing.
constexpr double max_gap = 20;

constexpr double square(double x) { return x * x; }

double weight(double phi) { return 1 / std::sqrt(1 + 3 * square(phi / std::numbers::pi)); }

// The paper's step 5: the root of f, by the Illinois method.
double next_volatility(double sigma, double phi, double variance, double delta) {
  const double start = std::log(square(sigma));
  const double spread = square(phi) + variance;
  const auto f = [&](double x) {
    const double power = std::exp(x);
    return power * (square(delta) - spread - power) / (2 * square(spread + power)) -
           (x - start) / square(tau);
  };
  double a = start;
  double b = start - tau;
  if (square(delta) > spread) {
    b = std::log(square(delta) - spread);
  } else {
    while (f(b) < 0) b -= tau;
  }
  double fa = f(a);
  double fb = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * fa / (fb - fa);
    const double fc = f(c);
    if (fc * fb <= 0) {
      a = b;
      fa = fb;
    } else {
      fa /= 2;
    }
    b = c;
    fb = fc;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating rated(Rating rating, std::span<const Game> games) {
  if (games.empty()) return rested(rating, 1);
  double information = 0;
  double surprise = 0;
  for (const Game& game : games) {
    const double g = weight(game.opponent.deviation / scale);
    const double gap = std::clamp((rating.value - game.opponent.value) / scale, -max_gap, max_gap);
    const double expected = 1 / (1 + std::exp(-g * gap));
    information += square(g) * expected * (1 - expected);
    surprise += g * (game.score - expected);
  }
  const double phi = rating.deviation / scale;
  const double sigma =
      std::min(max_volatility,
               next_volatility(rating.volatility, phi, 1 / information, surprise / information));
  const double next_phi = 1 / std::sqrt(1 / (square(phi) + square(sigma)) + information);
  return {rating.value + scale * square(next_phi) * surprise,
          std::min(newcomer.deviation, scale * next_phi), sigma};
}

Rating rested(Rating rating, double periods) {
  const double growth = std::max(0.0, periods) * square(scale * rating.volatility);
  rating.deviation = std::min(newcomer.deviation, std::sqrt(square(rating.deviation) + growth));
  return rating;
}

Rating without(Rating rating, double change, double precision_gain) {
  rating.value -= change;
  if (precision_gain > 0) {
    rating.deviation =
        1 / std::sqrt(std::max(rating.precision() - precision_gain, Rating{}.precision()));
  }
  return rating;
}

}  // namespace inarow::rating
