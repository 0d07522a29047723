// The queue of reviews, the cases that it opens, and corrections to ratings.
#include <gmock/gmock.h>

#include "server/store/features/rated_games.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Review : public Rig {
 protected:
  Review() { reviews = true; }

  // The loser resigns a level position.
  std::string give_up(Client& winner, Client& loser) {
    seat(winner, loser, {{"rated", true}});
    play("h8 h9");
    EXPECT_EQ(loser.act(match, just("resign")), "ok");
    return match;
  }

  std::vector<std::string> open_cases() {
    std::vector<std::string> cases;
    const Json reply = admin("cases", Json::object());
    for (const Json& one : reply["cases"])
      cases.push_back(one.value("kind", "") + " " + one["player"].value("name", ""));
    return cases;
  }

  static Json rating_of(Client& player) {
    return player.ok(just("profile"))["ratings"]["freestyle"];
  }

  static Json rank_of(Client& player) {
    return player.ok(
        {{"type", "leaderboard"}, {"board", "rating"}, {"pool", "freestyle"}})["own"]["rank"];
  }

  store::Backlog backlog() { return store::backlog(store.reader()); }
};

TEST_F(Review, AFarmGetsACaseAndItsThrownGamesMoveNoRating) {
  Client& farmer = account("farmer");
  farmer.look("me");
  std::vector<Client*> feeders;
  for (int game = 1; game <= 7; ++game) {
    give_up(farmer, *feeders.emplace_back(&account("feeder" + std::to_string(game))));
    pass(1s);
    EXPECT_EQ(open_cases().size(), game < 5 ? 0 : 1);
    EXPECT_EQ(rating_of(farmer)["value"] == 1500, game >= 5) << game;
  }
  EXPECT_THAT(open_cases(), ElementsAre("farming farmer"));
  for (Client* player : {&farmer, feeders.front(), feeders.back()}) {
    EXPECT_EQ(rating_of(*player)["value"], 1500);
    EXPECT_EQ(rating_of(*player)["deviation"], 350);
  }
  EXPECT_THAT(farmer.state["me"]["notices"], SizeIs(3));
  const Json id = admin("cases", Json::object())["cases"][0]["case"];
  const Json evidence = admin("case", {{"case", id}})["evidence"][0];
  EXPECT_EQ(evidence["signals"][0], json(R"({"name":"wins_given_up","value":5,"usual":0})"));
  EXPECT_EQ(evidence["games"][0]["rival"]["name"], "feeder5");
}

TEST_F(Review, AFlaggedPlayerIsOffTheLeaderboardUntilTheCaseIsClosedAndThenStartsAfresh) {
  Client& player = account("player1");
  Client& friendly = account("player2");
  for (int game = 0; game < 30; ++game)
    game % 2 == 0 ? give_up(player, friendly) : give_up(friendly, player);
  pass(1s);
  ASSERT_THAT(open_cases(), IsEmpty());
  EXPECT_NE(rank_of(player), nullptr);
  for (int game = 0; game < 5; ++game) give_up(player, account("feeder" + std::to_string(game)));
  pass(1s);
  ASSERT_THAT(open_cases(), ElementsAre("farming player1"));
  EXPECT_EQ(rank_of(player), nullptr);
  give_up(friendly, player);
  EXPECT_EQ(rank_of(player), nullptr);

  admin("resolve", {{"case", admin("cases", Json::object())["cases"][0]["case"]}});
  EXPECT_NE(rank_of(player), nullptr);
  pass(1s);
  give_up(player, account("another"));
  pass(1s);
  EXPECT_THAT(open_cases(), IsEmpty());
}

TEST_F(Review, EachGameIsReviewedOnceWhateverBecomesOfItsCommit) {
  using enum FaultyStore::Writes;
  Client& farmer = account("farmer");
  const std::string token = farmer.token;
  for (int game = 0; game < 6; ++game) give_up(farmer, account("feeder" + std::to_string(game)));
  black = white = nullptr;
  for (const auto fault : {fail, vanish, land_unconfirmed, vanish, land_unconfirmed}) {
    const int before = backlog().reviews;
    store.writes = fault;
    pass(1s);
    store.writes = work;
    EXPECT_EQ(backlog().reviews, before - (fault == land_unconfirmed ? 1 : 0));
    worker->paused = true;
    pass(1s);
    crash();
    time.advance(1s);
  }
  pass(1s);
  EXPECT_EQ(backlog().reviews, 0);
  EXPECT_THAT(open_cases(), ElementsAre("farming farmer"));
  EXPECT_EQ(rating_of(connect(token))["value"], 1500);
}

TEST_F(Review, TheReportedComeFirstAndThenTheHighestRated) {
  limits.review_cpu = 0;
  boot();
  Client& leader = account("leader");
  Client& suspect = account("suspect");
  const std::string oldest = give_up(account("player1"), account("player2"));
  const std::string reported = give_up(account("player3"), suspect);
  give_up(leader, account("player4"));
  pass(1s);
  EXPECT_EQ(backlog().next, oldest);
  const std::string best = give_up(leader, account("player5"));
  EXPECT_EQ(backlog().next, best);
  leader.ok({{"type", "report"}, {"player", "suspect"}, {"reason", "cheating"}});
  EXPECT_EQ(backlog().next, reported);
  pass(1s);
  EXPECT_EQ(gauges().reviews, 4);
  EXPECT_EQ(gauges().open_cases, 1);
}

TEST_F(Review, ADamagedLogHoldsUpNoOther) {
  Client& player = account("player1");
  give_up(player, account("player2"));
  store.file().run("UPDATE entries SET body = '[' WHERE seq = 3");
  give_up(player, account("player3"));
  pass(1s);
  const Json games = admin("player", {{"player", "player1"}})["games"];
  EXPECT_EQ(games[0]["review"]["game"], "gomoku");
  EXPECT_EQ(games[1]["review"], nullptr);
  EXPECT_EQ(backlog().reviews, 0);
}

TEST_F(Review, ABanRefundsWhatEachVictimLostOnceAndTellsThem) {
  Client& cheat = account("cheat");
  Client& victim = account("victim");
  Client& winner = account("winner");
  give_up(cheat, victim);
  give_up(cheat, victim);
  give_up(winner, cheat);
  const Json won = rating_of(winner);
  const int lost = 1500 - rating_of(victim)["value"].get<int>();
  victim.look("me");
  const Json ban{{"player", "cheat"}, {"refund", true}, {"key", "k"}};
  EXPECT_EQ(admin("ban", ban)["refunded"], 1);
  EXPECT_EQ(admin("ban", ban)["refunded"], 1);
  admin("unban", {{"player", "cheat"}});
  EXPECT_EQ(admin("ban", {{"player", "cheat"}, {"refund", true}})["refunded"], 0);
  EXPECT_EQ(rating_of(victim)["value"], 1500);
  EXPECT_EQ(rating_of(victim)["chart"].back()[1], 1500);
  EXPECT_EQ(rating_of(winner), won);
  const Json notices = victim.state["me"]["notices"];
  ASSERT_THAT(notices, SizeIs(1));
  EXPECT_EQ(notices.front()["kind"], "refund");
  EXPECT_EQ(notices.front()["points"], lost);
}

TEST_F(Review, ARefundAndAResultAtOnceBothCount) {
  for (const bool refund_first : {true, false}) {
    const std::string suffix = refund_first ? "1" : "2";
    Client& victim = account("victim" + suffix);
    give_up(account("cheat" + suffix), victim);
    seat(victim, account("rival" + suffix), {{"rated", true}});
    play("h8 h9");
    writer->paused = true;
    const auto refund = [&] { admin("ban", {{"player", "cheat" + suffix}, {"refund", true}}); };
    if (refund_first) refund();
    white->act(match, just("resign"));
    if (!refund_first) refund();
    writer->paused = false;
    settle();
    const int change = state()["seats"][0]["rating"]["change"].get<int>();
    EXPECT_NEAR(rating_of(victim)["value"].get<int>(), 1500 + change, 1);
  }
}

}  // namespace
}  // namespace inarow::host
