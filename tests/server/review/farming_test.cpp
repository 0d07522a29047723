#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <random>
#include <set>

#include "server/review/farming.hpp"

namespace inarow::review {
namespace {

enum class Loss { fought, thrown, given_up };

// Everybody's results, judged after each game as the server does.
class Club {
 public:
  void play(int winner, int loser, Loss loss, bool paired = false) {
    for (const bool won : {true, false}) {
      auto& own = results_[std::to_string(won ? winner : loser)];
      own.insert(own.begin(), {std::to_string(won ? loser : winner), won, !won, paired,
                               loss != Loss::fought, loss == Loss::given_up});
      own.resize(std::min(own.size(), results_judged));
    }
    const auto results_of = [this](const std::string& player) { return results_[player]; };
    if (judge_farming(results_of(std::to_string(winner)), results_of).flagged)
      farmers.insert(winner);
    if (judge_sandbagging(results_of(std::to_string(loser))).flagged) sandbaggers.insert(loser);
  }

  std::set<int> farmers;
  std::set<int> sandbaggers;

 private:
  std::map<std::string, std::vector<GameResult>> results_;
};

int wins_until_flagged(int feeders, Loss loss, bool paired) {
  Club club;
  int wins = 0;
  for (; club.farmers.empty() && wins < 100; ++wins) club.play(0, 1 + wins % feeders, loss, paired);
  return wins;
}

TEST(Farming, IsFlaggedBeforeItEarnsARank) {
  for (const bool paired : {false, true}) {
    for (const int feeders : {2, 3, 11}) {
      EXPECT_EQ(wins_until_flagged(feeders, Loss::given_up, paired), 5);
      EXPECT_EQ(wins_until_flagged(feeders, Loss::thrown, paired), 8);
    }
    EXPECT_EQ(wins_until_flagged(1, Loss::fought, paired), 15);
  }
  EXPECT_EQ(wins_until_flagged(1, Loss::given_up, false), 5);
  EXPECT_EQ(wins_until_flagged(11, Loss::fought, false), 19);
}

TEST(Farming, NewcomersFromTheLobbyMayLoseAFewGamesAndLeave) {
  Club club;
  for (int game = 0; game < 60; ++game) club.play(0, 1 + game / 3, Loss::fought, true);
  EXPECT_TRUE(club.farmers.empty());
}

TEST(Farming, AStrangerWhoKeepsResigningGetsOnlyThemselvesFlagged) {
  Club club;
  for (int game = 0; game < 20; ++game) club.play(0, 1, Loss::given_up, true);
  EXPECT_TRUE(club.farmers.empty());
  EXPECT_EQ(club.sandbaggers, std::set{1});
}

TEST(Farming, TheTopOfAPyramidIsFlaggedThoughItsFeedersWin) {
  Club club;
  for (int round = 0; round < 5; ++round) {
    for (int middle = 1; middle <= 3; ++middle) {
      club.play(middle, 10 + middle, Loss::fought);
      club.play(0, middle, Loss::fought);
    }
  }
  EXPECT_EQ(club.farmers, std::set{0});
}

TEST(Farming, TwoWhoTakeTurnsToLoseGainNothing) {
  Club club;
  for (int game = 0; game < 40; ++game) club.play(game % 2, 1 - game % 2, Loss::given_up);
  EXPECT_TRUE(club.farmers.empty() && club.sandbaggers.empty());
}

TEST(Farming, StrangersWhoGiveUpDoNotCountAgainstTheWinner) {
  Club club;
  for (int stranger = 1; stranger <= 20; ++stranger) {
    club.play(stranger, 100 + stranger, Loss::fought, true);
    club.play(0, stranger, Loss::given_up, true);
  }
  EXPECT_TRUE(club.farmers.empty());
}

TEST(Farming, AClassOfBeginnersIsLeftAlone) {
  for (unsigned seed = 1; seed <= 100; ++seed) {
    std::mt19937 random(seed);
    Club club;
    std::vector<int> pupils(30);
    std::iota(pupils.begin(), pupils.end(), 0);
    for (int round = 0; round < 10; ++round) {
      std::ranges::shuffle(pupils, random);
      for (std::size_t game = 0; game < pupils.size(); ++game) {
        // Each pair plays twice. The better one wins four games in five.
        auto [loser, winner] = std::pair<int, int>(std::minmax(pupils[game], pupils[game ^ 1U]));
        if (random() % 5 == 0) std::swap(winner, loser);
        const auto how = random() % 40;
        club.play(winner, loser,
                  how == 0   ? Loss::given_up
                  : how < 14 ? Loss::thrown
                             : Loss::fought);
      }
    }
    EXPECT_TRUE(club.farmers.empty() && club.sandbaggers.empty()) << "seed " << seed;
  }
}

TEST(Sandbagging, IsGivingUpOftenAndNotNowAndThen) {
  Club club;
  for (int game = 0; game < 200; ++game)
    club.play(100 + game, 1, game % 5 == 4 ? Loss::given_up : Loss::fought, true);
  for (int game = 0; game < 6; ++game) {
    EXPECT_TRUE(club.sandbaggers.empty());
    club.play(100 + game, 2, Loss::given_up, true);
  }
  EXPECT_EQ(club.sandbaggers, std::set{2});
}

}  // namespace
}  // namespace inarow::review
