#include "server/store/features/ratings.hpp"
#include "tests/server/host/rig.hpp"

// Which scores and ratings reach a leaderboard.
namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr const char* daily_board = R"({"board":"daily","day":"2026-12-25"})";
constexpr const char* level_board = R"({"board":"level","level":"1"})";
constexpr const char* rating_board = R"({"board":"rating","pool":"freestyle"})";

class Rankings : public Rig {
 protected:
  static Json board(Client& asker, const char* fields) {
    Json request = json(fields);
    request["type"] = "leaderboard";
    return asker.ok(request);
  }
  static Json daily() {
    return json(R"({"type":"create","game":"match3","options":{"mode":"daily"}})");
  }
  static Json level() {
    return json(R"({"type":"create","game":"match3","options":{"level":"1"}})");
  }
  void begin(Client& player, const Json& create) {
    black = &player;
    match = player.ok(create).value("match", "");
  }
  // Makes one more swap and resigns. Returns the score.
  Json finish() {
    black->swap(match);
    black->act(match, just("resign"));
    return state()["position"]["boards"][0]["score"];
  }
  [[nodiscard]] Json status() const { return state()["ranking"]["status"]; }
  void rate(const Client& player, double value, double deviation) {
    const store::RatingRow row{"freestyle", {value, deviation}, 1, 0, 0, time.now()};
    ASSERT_EQ(store.commit(std::array{store::Transaction{store::SaveRating{player.id, row}}})[0],
              store::Outcome::committed);
  }
  [[nodiscard]] Millis until_midnight() const { return day_of(time.now()) + 24h - time.now(); }
};

TEST_F(Rankings, OneWinRanksNobody) {
  seat(account("player1"), account("player2"), {{"rated", true}});
  play("h8 h9");
  white->act(match, just("resign"));
  EXPECT_THAT(board(*black, rating_board)["rows"], IsEmpty());
  EXPECT_EQ(black->reply["own"]["rank"], nullptr);
  EXPECT_EQ(black->reply["own"]["rating"]["value"], 1662);
}

TEST_F(Rankings, AnIdleLeaderBecomesProvisionalEverywhereAndLosesTheirRank) {
  Client& leader = account("player1");
  rate(leader, 1900, 88);
  // 88² + 40 × (173.7178 × 0.06)² is just under 110².
  pass(41 * 24h - 1ms);
  EXPECT_EQ(board(leader, rating_board)["own"]["rank"], 1);
  EXPECT_THAT(leader.reply["rows"], SizeIs(1));
  EXPECT_EQ(leader.reply["own"]["rating"]["provisional"], false);
  pass(1ms);
  EXPECT_EQ(board(leader, rating_board)["own"]["rank"], nullptr);
  EXPECT_THAT(leader.reply["rows"], IsEmpty());
  EXPECT_EQ(leader.reply["own"]["rating"]["provisional"], true);

  pass(1039 * 24h);
  EXPECT_EQ(leader.ok(just("profile"))["ratings"]["freestyle"]["deviation"], 350);
  const std::string seek = leader.ok({{"type", "seek"}, {"game", "gomoku"}}).value("seek", "");
  EXPECT_EQ(leader.look("lobby")["seeks"][seek]["rating"]["provisional"], true);
  begin(leader, {{"type", "create"}, {"game", "gomoku"}, {"rated", true}, {"seat", 0}});
  EXPECT_EQ(state()["seats"][0]["rating"]["provisional"], true);
}

TEST_F(Rankings, EveryRankedPlayerSeesTheirRankAlsoOutsideTheBestFifty) {
  std::vector<Client*> players;
  for (int i = 0; i < 55; ++i) {
    Client& player = *players.emplace_back(&account("player" + std::to_string(i)));
    rate(player, 1500 + i % 7, 60);
    for (const Json& create : {daily(), level()}) {
      begin(player, create);
      finish();
    }
  }
  for (const char* which : {rating_board, daily_board, level_board}) {
    std::set<int> ranks;
    for (Client* player : players) {
      const Json reply = board(*player, which);
      const int rank = reply["own"]["rank"].get<int>();
      ranks.insert(rank);
      EXPECT_TRUE(rank > 50 || reply["rows"][rank - 1] == reply["own"]) << reply;
    }
    EXPECT_THAT(ranks, SizeIs(55)) << which;
    EXPECT_EQ(*ranks.rbegin(), 55) << which;
  }
}

TEST_F(Rankings, ABannedPlayerIsOffTheLeaderboardUntilTheBanIsLifted) {
  rate(account("player1"), 1700, 60);
  Client& second = account("player2");
  rate(second, 1600, 60);
  EXPECT_EQ(board(second, rating_board)["own"]["rank"], 2);
  admin("ban", {{"player", "player1"}});
  EXPECT_EQ(board(second, rating_board)["own"]["rank"], 1);
  admin("unban", {{"player", "player1"}});
  EXPECT_EQ(board(second, rating_board)["rows"][0]["player"]["name"], "player1");
}

TEST_F(Rankings, AHintedLevelEarnsItsStarsButNoPlace) {
  begin(account("player1"), level());
  EXPECT_EQ(status(), "ranked");
  black->ok({{"type", "hint"}, {"match", match}});
  crash();
  EXPECT_EQ(status(), "hinted");
  while (state()["status"] == "playing") black->swap(match);
  const Json played = state()["position"]["boards"][0];
  const Json best{{"score", played["score"]}, {"stars", played["stars"]}};
  EXPECT_EQ(black->ok(just("levels"))["levels"][0]["best"], best);
  EXPECT_THAT(board(*black, level_board)["rows"], IsEmpty());
  EXPECT_EQ(black->reply["own"], nullptr);
  expect_verified(match);

  begin(*black, level());
  const Json unaided = finish();
  EXPECT_EQ(board(*black, level_board)["rows"][0]["score"], unaided);
}

TEST_F(Rankings, AHintIsNotGivenUnlessItsCostIsStored) {
  begin(account("player1"), daily());
  store.writes = FaultyStore::Writes::fail;
  EXPECT_EQ(black->outcome({{"type", "hint"}, {"match", match}}), "unavailable");
  store.writes = FaultyStore::Writes::work;
  black->ok({{"type", "hint"}, {"match", match}});
  finish();
  EXPECT_THAT(board(*black, daily_board)["rows"], IsEmpty());
}

TEST_F(Rankings, TheDailyResumesTheTryThatCountsAndLabelsLaterOnesPractice) {
  begin(account("player1"), daily());
  const std::string first = match;
  black->swap(match);
  Json again = daily();
  again["key"] = "k";
  const Json resumed = black->ok(again);
  EXPECT_EQ(resumed["match"], first);
  EXPECT_EQ(resumed["resumed"], true);
  const Json score = finish();
  EXPECT_EQ(black->ok(again), resumed);

  begin(*black, daily());
  EXPECT_EQ(status(), "practice");
  while (state()["status"] == "playing") black->swap(match);
  EXPECT_EQ(board(*black, daily_board)["own"]["score"], score);
  pass(24h);
  expect_verified(match);
}

TEST_F(Rankings, AGuestsFirstTryIsTheOneThatIsRankedOnceTheyRegister) {
  begin(connect(), level());
  const Json level_score = finish();
  begin(*black, daily());
  const Json daily_score = finish();
  EXPECT_THAT(board(*black, daily_board)["rows"], IsEmpty());
  EXPECT_EQ(black->reply["own"]["rank"], nullptr);
  black->ok({{"type", "register"}, {"name", "player1"}, {"password", password}});
  begin(*black, daily());
  EXPECT_EQ(status(), "practice");
  black->swap(match);
  finish();
  EXPECT_EQ(board(*black, daily_board)["rows"][0]["score"], daily_score);
  EXPECT_EQ(board(*black, level_board)["rows"][0]["score"], level_score);
}

TEST_F(Rankings, ATryBegunBeforeMidnightCountsForAnHourAfterIt) {
  pass(until_midnight() - 1min);
  begin(account("player1"), daily());
  const auto punctual = std::pair(black, match);
  EXPECT_EQ(state()["ranking"]["deadline"], millis_of(time.now() + 61min));
  begin(account("player2"), daily());
  const auto late = std::pair(black, match);

  pass(61min - 1ms);
  std::tie(black, match) = punctual;
  finish();
  pass(1ms);
  EXPECT_EQ(status(), "ranked");
  std::tie(black, match) = late;
  EXPECT_EQ(status(), "late");
  finish();
  expect_verified(match);
  const Json rows = board(*black, daily_board)["rows"];
  ASSERT_THAT(rows, SizeIs(1));
  EXPECT_EQ(rows[0]["player"]["name"], "player1");
  EXPECT_THAT(board(*black, R"({"board":"daily"})")["rows"], IsEmpty());
}

}  // namespace
}  // namespace inarow::host
