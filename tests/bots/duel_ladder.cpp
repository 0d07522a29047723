// duel_ladder [DUELS]: each level of the match-3 bot on the same deals as the one below.
#include <fmt/core.h>

#include "common/match3/play.hpp"
#include "server/bots/match3/player.hpp"

int main(int count, char** words) {
  using namespace inarow;
  const int duels = count > 1 ? std::stoi(words[1]) : 100;
  const match3::Setup setup{
      .layout = match3::Board(8, 8), .jelly = match3::Jelly(8, 8), .moves = 20};
  std::vector<match3::Score> below(duels);
  std::uint64_t seed = 0;
  fmt::print("Level  Mean score  Beats the level below\n");
  for (int level = 1; level <= max_bot_level; ++level) {
    match3::Score sum = 0;
    int wins = 0;
    for (int duel = 0; duel < duels; ++duel) {
      const match3::Key key = match3::seeded_key("duel " + std::to_string(duel));
      match3::Position position = opening(setup, key);
      while (!is_done(setup, position)) {
        const match3::Swap swap = bots::choose_swap(setup, position, {level, ++seed});
        position = play(setup, key, position, swap).value().position;
      }
      sum += position.score;
      if (position.score > std::exchange(below[duel], position.score)) ++wins;
    }
    fmt::print("{:5}  {:10}  {}\n", level, sum / duels,
               level > 1 ? fmt::format("{}%", 100 * wins / duels) : "");
  }
}
