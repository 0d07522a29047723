#include "server/bots/match3/player.hpp"

#include <gtest/gtest.h>

#include "common/match3/play.hpp"

namespace inarow::bots {
namespace {

match3::Score total_score(int level) {
  const match3::Setup setup{
      .layout = match3::Board(7, 7), .jelly = match3::Jelly(7, 7), .moves = 6};
  match3::Score total = 0;
  for (int deal = 0; deal < 6; ++deal) {
    const match3::Key key = match3::seeded_key(std::to_string(deal));
    match3::Position position = opening(setup, key);
    for (std::uint64_t seed = 0; !is_done(setup, position); ++seed) {
      position =
          play(setup, key, position, choose_swap(setup, position, {level, seed})).value().position;
    }
    total += position.score;
  }
  return total;
}

TEST(Swapper, MakesLegalSwapsAndScoresMoreWithCare) {
  const match3::Score careless = total_score(1);
  EXPECT_GT(total_score(4), careless);
  EXPECT_GT(total_score(5), careless);
}

}  // namespace
}  // namespace inarow::bots
