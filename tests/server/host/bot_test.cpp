#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Bots : public Rig {
 protected:
  // `black` is the person, and `white` looks on.
  void face(int level, int seat = 0, const char* options = "{}", const char* game = "gomoku") {
    black = &connect();
    white = &connect();
    match = black
                ->ok({{"type", "create"},
                      {"game", game},
                      {"seat", seat},
                      {"options", json(options)},
                      {"opponent", {{"bot", level}}}})["match"]
                .get<std::string>();
  }
  [[nodiscard]] std::size_t stones() const { return state()["position"]["moves"].size(); }
};

TEST_F(Bots, AnswersAfterAPauseAndIsAlwaysThere) {
  face(3);
  EXPECT_EQ(state()["seats"][1]["player"],
            json(R"({"id":"bot-3","name":"Bot 3","bot":true,"level":3})"));
  ASSERT_EQ(black->act(match, "h8"), "ok");
  EXPECT_EQ(stones(), 1U);
  pass(400ms);
  EXPECT_EQ(stones(), 2U);
  pass(1h);
  EXPECT_EQ(black->pushes("presence").back()["seats"][1], json(R"({"connected":true})"));
  EXPECT_EQ(black->act(match, just("claim")), "no_claim");
}

TEST_F(Bots, CountsItsPauseFromTheMoveHoweverLongThatTookToStore) {
  face(3);
  writer->paused = true;
  black->act(match, "h8");
  time.advance(400ms);
  writer->paused = false;
  settle();
  EXPECT_EQ(stones(), 2U);
}

TEST_F(Bots, CarriesOnAfterARestartInTheMiddleOfAThought) {
  face(5);
  black->act(match, "h8");
  worker->paused = true;
  pass(1s);
  ASSERT_EQ(gauges().bot_searches, 1);
  crash(10s);
  pass(1s);
  EXPECT_EQ(stones(), 2U);
}

TEST_F(Bots, MovesWithNobodyWatchingAndThenLeavesMemory) {
  face(2, 1);
  black->close();
  pass(1s);
  pass(limits.linger);
  EXPECT_EQ(gauges().topics, 0);
  EXPECT_EQ(white->look(match)["position"]["moves"], json(R"(["h8"])"));
}

TEST_F(Bots, GrantsATakebackThatIsAskedForWhileItThinks) {
  face(4);
  black->act(match, "h8");
  worker->paused = true;
  pass(1s);
  black->act(match, offer("takeback"));
  worker->paused = false;
  pass(1s);
  pass(1s);
  EXPECT_EQ(stones(), 0U);
  EXPECT_EQ(state()["offer"], nullptr);
}

TEST_F(Bots, KeepsItsMoveWhileItAnswersADrawOffer) {
  face(4);
  black->act(match, "h8");
  worker->paused = true;
  pass(1s);
  black->act(match, offer("draw"));
  worker->paused = false;
  settle();
  EXPECT_EQ(state()["offer"], nullptr);
  EXPECT_EQ(stones(), 2U) << "with no second pause";
}

TEST_F(Bots, DeclinesAnEarlyDrawAndGrantsARematch) {
  face(4);
  black->act(match, offer("draw"));
  pass(1s);
  EXPECT_EQ(state()["offer"], nullptr);
  black->act(match, just("resign"));
  black->act(match, offer("rematch"));
  pass(1s);
  pass(1s);
  const Json next = black->look(state()["rematch"].get<std::string>());
  EXPECT_EQ(next["seats"][0]["player"]["level"], 4);
  EXPECT_EQ(next["position"]["moves"].size(), 1U);
}

TEST_F(Bots, MakesNoPauseWhenItsClockIsShort) {
  face(3, 0, R"({"clock":{"initial_ms":1000}})");
  black->act(match, "h8");
  EXPECT_EQ(stones(), 2U);
}

TEST_F(Bots, TriesAgainAfterItsMoveCouldNotBeStored) {
  face(3);
  black->act(match, "h8");
  store.writes = FaultyStore::Writes::fail;
  pass(400ms);
  store.writes = FaultyStore::Writes::work;
  EXPECT_EQ(stones(), 1U);
  pass(1s);
  EXPECT_EQ(stones(), 2U);
}

TEST_F(Bots, PlaysADuelAtAPersonsPaceAndHidesItsBoard) {
  face(4, 0, R"({"mode":"duel","moves":3})", "match3");
  const auto board = [this] { return state()["position"]["boards"][1]; };
  pass(1s);
  EXPECT_EQ(board()["moves_left"], 3);
  for (int i = 0; i < 3; ++i) pass(4s);
  EXPECT_EQ(board()["moves_left"], 0);
  EXPECT_EQ(board()["tiles"], nullptr);
}

TEST_F(Bots, IsRefusedWhereItMakesNoSense) {
  Client& player = account("player1");
  const auto create = [&player](const char* fields) {
    Json request{{"type", "create"}, {"game", "gomoku"}, {"opponent", {{"bot", 1}}}};
    request.update(json(fields));
    return player.outcome(request);
  };
  EXPECT_EQ(create(R"({"rated":true})"), "bad_request");
  EXPECT_EQ(create(R"({"game":"match3"})"), "bad_request");
  EXPECT_EQ(create(R"({"opponent":{"bot":9}})"), "bad_request");
  EXPECT_EQ(create(R"({"opponent":"bot"})"), "bad_request");
  EXPECT_EQ(create(R"({"key":"k"})"), "ok");
  EXPECT_EQ(create(R"({"key":"k","opponent":{"bot":2}})"), "bad_request");
  EXPECT_EQ(admin("ban", {{"player", "bot-1"}})["reason"], "bot");
}

TEST_F(Bots, TakeNoNewMatchWhenTooManyWaitToThink) {
  limits.bot_queue = 1;
  boot();
  worker->paused = true;
  face(1, 1);
  pass(1s);
  EXPECT_EQ(white->outcome({{"type", "create"}, {"game", "gomoku"}, {"opponent", {{"bot", 1}}}}),
            "unavailable");
  EXPECT_EQ(white->outcome({{"type", "create"}, {"game", "gomoku"}}), "ok");
}

TEST_F(Bots, AGameIsAnalysedOnlyWhenItIsOver) {
  start();
  play("a1 a2 b1 o15 c1 o12 d1 l15");
  const Json request{{"type", "analyze"}, {"match", match}};
  EXPECT_EQ(connect().outcome(request), "not_playing");
  play("e1");
  EXPECT_EQ(connect().ok(request)["marks"],
            json(R"([{"ply":7,"kind":"losing_move","better":"e1","line":["e1"],"proved":true}])"));
}

TEST(BotPool, ServesTheMostUrgentFirstAndSharesOutTheTime) {
  ManualExecutor thread;
  TestTime time{Instant{}};
  std::atomic<long> gauge{0};
  BotPool pool({&thread}, time, gauge);
  std::vector<std::pair<Millis, Millis>> ends;
  for (const Millis within : {900ms, 900ms, 30ms}) {
    pool.post(within, [&, within](const BotPool::TimeIsUp& time_is_up) {
      while (!time_is_up()) time.advance(1ms);
      ends.emplace_back(within, time.now().time_since_epoch());
    });
  }
  thread.drain();
  using ::testing::Pair;
  EXPECT_THAT(ends,
              ::testing::ElementsAre(Pair(30ms, 10ms), Pair(900ms, 455ms), Pair(900ms, 900ms)));
  EXPECT_EQ(gauge, 0);
}

TEST(BotPool, AThoughtGivesWayToOneThatFallsDue) {
  ManualExecutor thread;
  TestTime time{Instant{}};
  std::atomic<long> gauge{0};
  BotPool pool({&thread}, time, gauge);
  Instant answered;
  pool.post(1s, [&](const BotPool::TimeIsUp& time_is_up) {
    pool.post(20ms, [&](const BotPool::TimeIsUp&) { answered = time.now(); });
    while (!time_is_up()) time.advance(1ms);
  });
  thread.drain();
  EXPECT_EQ(answered, Instant{20ms});
}

}  // namespace
}  // namespace inarow::host
