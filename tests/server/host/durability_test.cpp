#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using Durability = Rig;
using Writes = FaultyStore::Writes;

TEST_F(Durability, NobodySeesAMoveBeforeItIsCommittedAndACrashThenLeavesNoTrace) {
  start();
  const Json before = state();
  Client& latecomer = connect();
  writer->paused = true;
  EXPECT_EQ(black->act(match, "h8"), "");
  EXPECT_EQ(latecomer.ask({{"type", "watch"}, {"topic", match}}), nullptr);
  pass(1s);
  EXPECT_EQ(white->state[match], before);
  EXPECT_TRUE(latecomer.state.empty());
  crash();
  EXPECT_EQ(state(), before);
}

TEST_F(Durability, MovesThatGatherDuringASyncShareTheNext) {
  std::vector<std::pair<Client*, std::string>> tables;
  for (int i = 0; i < 5; ++i) {
    start();
    tables.emplace_back(black, match);
  }
  writer->paused = true;
  for (const auto& [player, id] : tables) player->act(id, "h8");
  writer->paused = false;
  settle();
  EXPECT_EQ(store.batch_sizes.back(), 5);
}

TEST_F(Durability, WhateverBecameOfACommitTheRetryMakesTheMoveOnce) {
  for (const Writes fault : {Writes::fail, Writes::vanish, Writes::land_unconfirmed}) {
    start();
    store.writes = fault;
    EXPECT_EQ(black->act(match, "h8", {{"key", "k"}}), "unavailable");
    EXPECT_EQ(black->reply["retryable"], true);
    EXPECT_EQ(white->state[match]["position"]["moves"].size(),
              fault == Writes::land_unconfirmed ? 1 : 0);
    store.writes = Writes::work;
    EXPECT_EQ(black->act(match, "h8", {{"key", "k"}}), "ok");
    EXPECT_EQ(black->reply["seq"], 3);
    EXPECT_EQ(white->state[match]["position"]["moves"], json(R"(["h8"])"));
  }
}

TEST_F(Durability, ACreateThatLandedUnconfirmedIsFoundByItsKey) {
  Client& player = connect();
  const Json create{{"type", "create"}, {"game", "gomoku"}, {"key", "k"}};
  store.writes = Writes::land_unconfirmed;
  EXPECT_EQ(player.ask(create)["code"], "unavailable");
  store.writes = Writes::work;
  const Json made = player.ok(create)["match"];
  EXPECT_EQ(Json(store::unfinished_matches(store.reader())), Json::array({made}));
}

TEST_F(Durability, SubscribersAreHealedOnceTheStoreCanBeReadAgain) {
  start();
  store.writes = Writes::land_unconfirmed;
  store.reads_fail = true;
  black->act(match, "h8");
  EXPECT_EQ(white->act(match, "h9"), "unavailable");
  store.writes = Writes::work;
  store.reads_fail = false;
  pass(1s);
  EXPECT_EQ(white->state[match]["position"]["moves"], json(R"(["h8"])"));
}

TEST_F(Durability, ALogThatWontLoadIsSetAsideAndTheRestPlaysOn) {
  start();
  const std::string damaged = match;
  store.file().run("UPDATE entries SET body = body || '!' WHERE seq = 2");
  const std::string token = black->token;
  start();
  crash();
  play("h8");
  Client& victim = connect(token);
  EXPECT_EQ(victim.reply["matches"], json("[]"));
  EXPECT_THAT(victim.ask({{"type", "join"}, {"match", damaged}}).value("message", ""),
              ::testing::HasSubstr("set aside"));
  store.file().run("UPDATE entries SET body = rtrim(body, '!')");
  EXPECT_EQ(victim.act(damaged, "h8"), "ok");
  EXPECT_EQ(connect(token).reply["matches"], Json::array({damaged}));
}

TEST_F(Durability, ALongDowntimeExpiresNothingBeforePlayersCanReturn) {
  start();
  crash(30 * 24h);
  pass(59min);
  EXPECT_EQ(state()["status"], "playing");
  pass(1min);
  EXPECT_EQ(state()["result"]["reason"], "expired");
}

}  // namespace
}  // namespace inarow::host
