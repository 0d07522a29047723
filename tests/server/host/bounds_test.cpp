#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Bounds : public Rig {
 protected:
  void use(const Limits& wanted) {
    limits = wanted;
    boot();
  }

  static std::string create(Client& client, const char* game = "gomoku") {
    return client.ask({{"type", "create"}, {"game", game}, {"seat", 0}}).value("match", "");
  }

  static int count(const Client& client, const char* type) {
    return static_cast<int>(client.pushes(type).size());
  }
};

constexpr auto long_game = "a1 b1 a3 b3 a5 b5 a7 b7 a9 b9 d1 e1 d3 e3 d5 e5 d7 e7 d9 e9";

TEST_F(Bounds, MatchesAbandonedAtEveryStageLeaveNothingBehind) {
  for (int stage = 0; stage < 6; ++stage) {
    start(stage % 2 == 0 ? json(R"({"clock":{"initial_ms":5000}})") : json("{}"));
    if (stage >= 2) play("h8 h9");
    if (stage >= 4) black->act(match, just("resign"));
    black->act(match, offer(stage >= 4 ? "rematch" : "draw"));
    create(*white);
    create(*white, "match3");
    connect().look(match);
    connect().send({{"type", "watch"}, {"topic", match}});
    clients.back().close();
    connect().send({{"type", "create"}, {"game", "gomoku"}});
    clients.back().close();
    connect().ask({{"type", "watch"}, {"topic", "nowhere"}});
  }
  EXPECT_EQ(gauges().topics, 24);
  std::vector<std::weak_ptr<Session>> sessions;
  for (Client& client : clients) {
    sessions.push_back(client.session);
    if (client.session) client.close();
  }
  EXPECT_EQ(gauges().subscriptions, 0);
  EXPECT_EQ(gauges().players, 0);
  EXPECT_TRUE(std::ranges::all_of(sessions, &std::weak_ptr<Session>::expired));
  pass(7 * 24h);
  EXPECT_EQ(gauges().topics, 0);
  EXPECT_EQ(gauges().ticking, 0);
  EXPECT_THAT(store::unfinished_matches(store.reader()), ::testing::IsEmpty());
}

TEST_F(Bounds, AMatchThatNobodyFollowsLeavesMemoryAndStillExpires) {
  start();
  play("h8 h9");
  black->close();
  white->close();
  pass(limits.linger - 1ms);
  EXPECT_EQ(gauges().topics, 1);
  pass(1ms);
  EXPECT_EQ(gauges().topics, 0);
  pass(7 * 24h);
  EXPECT_THAT(store::unfinished_matches(store.reader()), ::testing::IsEmpty());
}

TEST_F(Bounds, AMatchOutOfMemoryRemembersHowLongAPlayerHasBeenAway) {
  start();
  play("h8 h9 i8");
  black->close();
  white->close();
  pass(10min);
  ASSERT_EQ(gauges().topics, 0);
  EXPECT_EQ(connect(black->token).act(match, just("claim")), "ok");
}

TEST_F(Bounds, AServerFullOfMatchesTakesNoMoreAndSaysWhenToRetry) {
  use({.rates = false, .all_matches = 2});
  start();
  create(*white);
  EXPECT_EQ(create(*black), "");
  EXPECT_EQ(black->reply["code"], "unavailable");
  EXPECT_TRUE(black->reply.contains("retry_after_ms"));
  play("h8");
}

TEST_F(Bounds, AnAddressMakesOnlySoManyMatchesWhateverItsGuestsOrRematches) {
  use({.creations = {2, 1s}});
  Client& solo = connect();
  const std::string played = create(solo, "match3");
  solo.act(played, just("resign"));
  create(connect());
  EXPECT_EQ(create(connect()), "");
  EXPECT_EQ(solo.act(played, offer("rematch")), "rate_limited");
  EXPECT_EQ(solo.reply["retry_after_ms"], 1000);
  pass(1s);
  EXPECT_EQ(solo.act(played, offer("rematch")), "ok");
}

TEST_F(Bounds, ARetriedCreateNeedsNoRoomForAnotherSubscription) {
  use({.subscriptions = 1});
  Client& player = connect();
  const Json request{{"type", "create"}, {"game", "gomoku"}, {"key", "k"}};
  const Json first = player.ok(request);
  EXPECT_EQ(player.ask(request), first);
}

TEST_F(Bounds, NewsAndTheChatsBacklogGetThroughAnOutboxThatOverflows) {
  use({.rates = false, .outbox_bytes = 2000});
  start();
  for (int i = 0; i < 20; ++i) black->ok({{"type", "chat"}, {"match", match}, {"text", "a line"}});
  Client& slow = connect();
  slow.look(match);
  slow.reading = false;
  admin("notice", {{"message", "Back soon"}});
  play(long_game);
  slow.reading = true;
  settle();
  EXPECT_EQ(count(slow, "notice"), 1);
  EXPECT_EQ(slow.chat.size(), 20);
  EXPECT_EQ(slow.state[match], state());
  EXPECT_EQ(gauges().unsent_bytes, 0);
}

TEST_F(Bounds, AViewerWhoFallsBehindGetsASnapshotInPlaceOfThePatches) {
  use({.rates = false, .outbox_bytes = 2000});
  start();
  Client& slow = connect();
  slow.look(match);
  slow.reading = false;
  play(long_game);
  slow.reading = true;
  settle();
  EXPECT_EQ(slow.state[match], state());
  EXPECT_EQ(count(slow, "patch"), 0);
  EXPECT_EQ(count(slow, "snapshot"), 2);
  play("g1");
  EXPECT_EQ(count(slow, "patch"), 1);
}

TEST_F(Bounds, AReplyWaitsForTheSnapshotThatReplacesItsPatch) {
  use({.rates = false, .outbox_bytes = 2000});
  start();
  Client& slow = connect(black->token);
  slow.look(match);
  slow.reading = false;
  play(long_game);
  slow.act(match, "g1");
  slow.heard.clear();
  slow.reading = true;
  settle();
  ASSERT_EQ(slow.heard.front()["type"], "snapshot");
  EXPECT_EQ(slow.heard.front()["seq"], slow.reply["seq"]);
}

TEST_F(Bounds, AViewerWhoseSnapshotIsRefusedInAnOutageGetsItAfterwards) {
  use({.rates = false, .outbox_bytes = 2000});
  start();
  Client& slow = connect();
  slow.look(match);
  slow.reading = false;
  play(long_game);
  store.writes = FaultyStore::Writes::fail;
  store.reads_fail = true;
  ASSERT_EQ(black->act(match, "g1"), "unavailable");
  while (slow.session->next_frame()) continue;
  settle();

  store.writes = FaultyStore::Writes::work;
  store.reads_fail = false;
  slow.reading = true;
  settle();
  EXPECT_EQ(slow.state[match], state());
}

TEST_F(Bounds, ManyLaggingTopicsAllCatchUpThroughASmallOutbox) {
  use({.rates = false, .outbox_bytes = 2000});
  Client& slow = connect();
  std::vector<std::pair<Client*, std::string>> tables;
  for (int i = 0; i < 12; ++i) {
    start();
    tables.emplace_back(black, match);
    slow.look(match);
  }
  slow.reading = false;
  for (const auto& [player, id] : tables) player->act(id, "h8");
  slow.reading = true;
  settle();
  for (const auto& [player, id] : tables) EXPECT_EQ(slow.state[id], player->state[id]);
}

TEST_F(Bounds, ACrowdHearsOfItsOwnComingsOnceASecond) {
  start();
  for (int i = 0; i < 20; ++i) connect().look(match);
  const int before = count(*black, "presence");
  for (int i = 0; i < 20; ++i) connect().look(match);
  pass(1s);
  EXPECT_EQ(count(*black, "presence"), before + 1);
  EXPECT_EQ(black->heard.back()["spectators"], 40);
}

TEST_F(Bounds, FullQueuesRefuseAtOnce) {
  use({.rates = false, .topic_queue = 2, .store_queue = 1});
  start();
  Client& third = connect();
  Client& fourth = connect();
  Client& watcher = connect();
  writer->paused = true;
  black->act(match, "h8");
  white->act(match, "h9");
  watcher.ask({{"type", "watch"}, {"topic", match}});
  EXPECT_EQ(third.ask({{"type", "watch"}, {"topic", match}})["code"], "unavailable");
  EXPECT_EQ(fourth.ask({{"type", "create"}, {"game", "gomoku"}})["code"], "unavailable");
  writer->paused = false;
  settle();
  EXPECT_EQ(state()["position"]["moves"].size(), 2);
}

TEST_F(Bounds, RequestsPastTheRateAreToldWhenToComeBack) {
  use({.requests = {3, 100ms}});
  Client& client = connect();
  const Json request{{"type", "unwatch"}, {"topic", "x"}};
  client.ok(request);
  client.ok(request);
  pass(30ms);
  EXPECT_EQ(client.ask(request)["retry_after_ms"], 70);
  pass(70ms);
  client.ok(request);
}

TEST_F(Bounds, APlayerHasOnlySoManyUnfinishedMatches) {
  use({.open_matches = 2});
  Client& player = connect();
  const std::string first = create(player);
  create(player);
  create(player);
  EXPECT_EQ(player.reply["code"], "rate_limited");
  const Json join{{"type", "join"}, {"match", create(connect())}};
  EXPECT_EQ(player.ask(join)["code"], "rate_limited");
  player.ok({{"type", "join"}, {"match", first}});
  player.act(first, just("abort"));
  player.ok(join);
}

TEST_F(Bounds, ARematchIsNoWayRoundThatLimit) {
  use({.open_matches = 1});
  start();
  black->act(match, just("resign"));
  black->act(match, offer("rematch"));
  create(*white);
  EXPECT_EQ(white->act(match, answer("accept", state()["offer"])), "rate_limited");
}

TEST_F(Bounds, PasscodesCannotBeGuessedAtSpeed) {
  use({.passcodes = {2, 5s}});
  match = connect()
              .ok({{"type", "create"}, {"game", "gomoku"}, {"passcode", "right"}})
              .value("match", "");
  const auto guess = [&](const char* passcode) {
    return connect()
        .ask({{"type", "join"}, {"match", match}, {"passcode", passcode}})
        .value("code", "ok");
  };
  EXPECT_EQ(guess("one"), "unauthorized");
  EXPECT_EQ(guess("two"), "unauthorized");
  EXPECT_EQ(guess("right"), "rate_limited");
  pass(5s);
  EXPECT_EQ(guess("right"), "ok");
}

TEST_F(Bounds, ALongLogHoldsUpNobodyElse) {
  start();
  const Json padded{{"type", "place"}, {"at", "h8"}, {"pad", std::string(450, 'x')}};
  for (int i = 0; i < 80; ++i) {
    black->act(match, padded);
    black->act(match, offer("takeback"));
    white->act(match, answer("accept", state()["offer"]));
  }
  black->act(match, just("resign"));
  black->close();
  white->close();
  const std::string long_match = match;
  worker->paused = true;
  Client& patient = connect();
  EXPECT_EQ(patient.ask({{"type", "watch"}, {"topic", long_match}}), nullptr);
  start();
  play("h8");
  worker->paused = false;
  settle();
  EXPECT_EQ(patient.state[long_match]["status"], "finished");
}

TEST_F(Bounds, FinishedMatchesGiveWayToNewSubscriptions) {
  use({.subscriptions = 2});
  Client& player = connect();
  for (int game = 0; game < 5; ++game) ASSERT_EQ(player.act(create(player), just("abort")), "ok");
  EXPECT_EQ(gauges().subscriptions, 2);
}

TEST_F(Bounds, AConnectionFollowsOnlySoManyMatches) {
  use({.subscriptions = 1});
  Client& player = connect();
  const std::string first = create(player);
  EXPECT_EQ(create(player), "");
  EXPECT_EQ(store::unfinished_matches(store.reader()).size(), 1);
  player.look(first);
  player.ok({{"type", "unwatch"}, {"topic", first}});
  EXPECT_NE(create(player), "");
}

}  // namespace
}  // namespace inarow::host
