#include "server/review/engine_use.hpp"

#include <gmock/gmock.h>

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "protocol/codec/file.hpp"
#include "protocol/records/read.hpp"
#include "server/review/record_review.hpp"
#include "tests/server/review/matches.hpp"

namespace inarow::review {
namespace {

using namespace std::chrono_literals;
using enum Judgement::Verdict;
using Games = std::vector<GameReview>;

Games games_of_bot(int level, int rival, const Json& options, const char* game = "gomoku") {
  Games games;
  for (std::uint8_t seed = 0; seed < games_judged; ++seed) {
    const Seat seat = both_seats.at(seed % 2);
    PerSeat<int> levels{rival, rival};
    levels[seat] = level;
    games.push_back(LoggedMatch(options, game, seed).let_bots_play(levels).review()[seat]);
  }
  return games;
}

// Different games, each with so many moves of one grade, and as many forced ones that took 1 s.
Games games_with(std::size_t count, int moves, bots::Grade grade, Millis time = 5s) {
  Games games(count, {"gomoku"});
  for (std::size_t i = 0; i < count; ++i) {
    for (int move = 0; move < moves; ++move) {
      games[i].moves.push_back({4 * move + 1, "a" + std::to_string(i + 1), "h8", grade, time});
      games[i].moves.push_back({4 * move + 3, "h9", "h9", {}, 1s});
    }
  }
  return games;
}

constexpr bots::Grade hard_and_found{100, 80};

TEST(EngineUse, TheEngineIsFlaggedEvenInShortGames) {
  EXPECT_EQ(judge_engine_use(games_of_bot(8, 2, Json::object()), {}).verdict, flagged);
}

TEST(EngineUse, LevelFiveIsClearThoughItWins) {
  EXPECT_EQ(judge_engine_use(games_of_bot(5, 3, Json::object()), {}).verdict, clear);
}

TEST(EngineUse, TheSolverIsFlaggedAndLevelFiveIsNot) {
  const Json duel{{"mode", "duel"}};
  EXPECT_EQ(judge_engine_use(games_of_bot(7, 1, duel, "match3"), {}).verdict, flagged);
  EXPECT_EQ(judge_engine_use(games_of_bot(5, 1, duel, "match3"), {}).verdict, clear);
}

TEST(EngineUse, FewerGamesNeedMoreEvidenceAndFourAreNeverEnough) {
  EXPECT_EQ(judge_engine_use({}, {}).verdict, too_few_games);
  EXPECT_EQ(judge_engine_use(games_with(4, 50, hard_and_found), {}).verdict, too_few_games);
  EXPECT_EQ(judge_engine_use(games_with(5, 4, hard_and_found), {}).verdict, flagged);
  EXPECT_EQ(judge_engine_use(games_with(5, 2, hard_and_found), {}).verdict, too_few_games);
  EXPECT_EQ(judge_engine_use(games_with(10, 1, hard_and_found), {}).verdict, flagged);
  EXPECT_EQ(judge_engine_use(games_with(5, 2, {50, 80}), {}).verdict, clear);
}

TEST(EngineUse, OneBrilliantGameOrOneLineRepeatedFlagsNobody) {
  const GameReview brilliant = games_with(1, 50, hard_and_found).front();
  EXPECT_EQ(judge_engine_use(Games(games_judged, brilliant), {}).verdict, clear);
}

TEST(EngineUse, ObviousMovesAndCircumstancesAloneFlagNobody) {
  const Judgement judgement = judge_engine_use(games_with(10, 30, {100, 0}), {100, 1000});
  EXPECT_EQ(judgement.verdict, clear);
  EXPECT_THAT(judgement.signals,
              testing::ElementsAre(testing::FieldsAre("rating", 100, 1500),
                                   testing::FieldsAre("advice_requests", 1000, 0)));
}

TEST(EngineUse, EvenTimesALowRatingAndAdviceEachAddToTheScore) {
  const Games games = games_with(10, 1, hard_and_found);
  const double plain = judge_engine_use(games, {}).score;
  EXPECT_GT(judge_engine_use(games_with(10, 1, hard_and_found, 1s), {}).score, plain);
  EXPECT_GT(judge_engine_use(games, {.rating = 1200}).score, plain);
  EXPECT_LT(judge_engine_use(games, {.rating = 2100}).score, plain);
  EXPECT_GT(judge_engine_use(games, {.advice_requests = 1}).score, plain);
}

TEST(EngineUse, TheReferencePlayersAreToldApart) {
  const std::filesystem::path folder = "../shared/data/fairplay";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder.string() << " is absent";
  std::map<std::string, int> players;
  std::map<std::string, int> flags;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const std::string name = file.path().stem().string();
    const std::string kind = name.substr(0, name.find('-'));
    if (kind == "half") continue;
    Games games;
    for (const auto& record :
         records::read_games(read_file(file.path(), records::max_file_bytes))) {
      const Seat seat = players_in(record).first == "subject" ? Seat::first : Seat::second;
      games.push_back(review_record(record)[seat]);
    }
    ++players[kind];
    if (judge_engine_use(games, {}).verdict == flagged) ++flags[kind];
  }
  EXPECT_GE(10 * flags["relay"], 9 * players.at("relay"));
  EXPECT_LE(flags["person"], 1);
  EXPECT_EQ(flags["weak"], 0);
}

}  // namespace
}  // namespace inarow::review
