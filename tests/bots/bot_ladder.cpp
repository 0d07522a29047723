// bot_ladder [GAMES [MS [LOWEST [HIGHEST]]]]: each level against the one below, from even openings,
// each played with both colours. Exits 1 if a level scores under 70% or oversteps MS.
#include <fmt/core.h>

#include <chrono>

#include "server/bots/gomoku/player.hpp"
#include "tests/bots/openings.hpp"

namespace inarow::bots {
namespace {

using Steady = std::chrono::steady_clock;

struct Bout {
  int level = 0;
  Millis limit{};
  std::array<int, 3> by_half_points{};  // Losses, draws and wins.
  Steady::duration slowest{};
};

void play_game(Bout& bout, gomoku::Position position, Seat upper, std::mt19937_64& random) {
  Seat mover = upper;
  while (!position.ending()) {
    mover = position.turn();
    const auto began = Steady::now();
    const Effort effort{mover == upper ? bout.level : bout.level - 1, random(),
                        [until = began + bout.limit * 4 / 5] { return Steady::now() >= until; }};
    const gomoku::Action action = choose_action(position, effort).value();
    bout.slowest = std::max(bout.slowest, Steady::now() - began);
    position = play(position, mover, action).value();
  }
  const bool won = position.ending()->finish == gomoku::Finish::five;
  ++bout.by_half_points.at(!won ? 1 : mover == upper ? 2 : 0);
}

bool climb(int games, Millis limit, int lowest, int highest) {
  std::mt19937_64 random(1);
  std::vector<gomoku::Position> openings;
  while (2 * std::ssize(openings) < games) {
    openings.push_back(random_opening(Rule::freestyle, 60, 40'000, random));
  }
  bool holds = true;
  fmt::print("Level  Won  Drawn  Lost  Score  Slowest move\n");
  for (int level = lowest; level <= highest; ++level) {
    Bout bout{level, limit};
    for (const gomoku::Position& opening : openings) {
      for (const Seat upper : both_seats) play_game(bout, opening, upper, random);
    }
    const auto [lost, drawn, won] = bout.by_half_points;
    const double score = 100 * (won + drawn / 2.0) / (won + drawn + lost);
    fmt::print("{:5}  {:3}  {:5}  {:4}  {:4.1f}%  {:9} ms\n", level, won, drawn, lost, score,
               std::chrono::ceil<Millis>(bout.slowest).count());
    holds = holds && score >= 70 && bout.slowest <= limit;
  }
  return holds;
}

}  // namespace
}  // namespace inarow::bots

int main(int count, char** words) {
  const auto argument = [&](int i, int usual) { return i < count ? std::stoi(words[i]) : usual; };
  return inarow::bots::climb(argument(1, 100), inarow::Millis{argument(2, 100)}, argument(3, 2),
                             argument(4, inarow::max_bot_level))
             ? 0
             : 1;
}
