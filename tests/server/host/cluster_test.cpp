// Three hosts on one thread, with a real PostgreSQL, a fake bus and a fake clock.
#include <fmt/core.h>

#include <random>

#include "server/store/postgres/postgres_store.hpp"
#include "tests/server/host/fake_bus.hpp"
#include "tests/server/host/rig.hpp"
#include "tests/support/postgres.hpp"

namespace inarow::host {
namespace {

class ThreeNodes : public Rig {
 protected:
  struct Machine {
    store::Node id{};
    std::unique_ptr<store::Store> store;
    ManualExecutor writer, reader, thread, bus_thread, lease_thread;
    std::unique_ptr<Host> host;
    bool frozen = false;

    [[nodiscard]] Cluster& cluster() const { return *host->cluster(); }
    [[nodiscard]] Gauges& gauges() const { return host->services().gauges; }
  };

  void SetUp() override {
    for (int i = 0; i < 3; ++i) add_node();
  }

  // No lease runs out in the store unless a test ends it.
  Machine& add_node() {
    static const games::Catalog catalog;
    Machine& node = nodes.emplace_back();
    node.id = store::Node{std::ssize(nodes)};
    node.store = store::open_postgres(url, [] { ADD_FAILURE(); }, {node.id});
    Wiring wiring{*node.store,    node.writer, node.reader, node.reader,
                  {&node.thread}, catalog,     time};
    wiring.limits = limits;
    wiring.admin_token = admin_token;
    wiring.cluster.emplace(ClusterWiring{bus, node.bus_thread, node.lease_thread, 10min});
    node.host = std::make_unique<Host>(std::move(wiring));
    node.host->recover([] {});
    elapse(1s);
    return node;
  }

  std::vector<ManualExecutor*> executors() override {
    std::vector<ManualExecutor*> all;
    for (Machine& node : nodes) {
      if (node.frozen) continue;
      all.insert(all.end(),
                 {&node.thread, &node.bus_thread, &node.reader, &node.writer, &node.lease_thread});
    }
    return all;
  }

  void elapse(Millis duration) {
    for (; duration > 0ms; duration -= 250ms) {
      time.advance(250ms);
      for (Machine& node : nodes) {
        if (node.frozen) continue;
        node.cluster().tick();
        node.host->tick();
      }
      settle();
    }
  }

  Client& enter(std::size_t node, const std::string& token = "") {
    return greet(clients.emplace_back(*this, *nodes.at(node).host, nodes.at(node).thread), token);
  }

  void end_lease(std::size_t node) {
    store::postgres::Connection(url).run("UPDATE leases SET expires_at = now() WHERE node = $1",
                                         nodes.at(node).id);
  }

  // A minute each, on node 0, with White's clock running.
  void start_on(std::size_t whites_node) {
    Client& first = enter(0);
    seat(first, enter(whites_node),
         json(R"({"options": {"clock": {"initial_ms": 60000, "increment_ms": 0}}})"));
    play("h8 h9 i8");
  }

  // Waits for the reply.
  std::string outcome_of(Client& client, const Json& request) {
    client.ask(request);
    for (int waits = 0; client.reply.is_null() && waits < 40; ++waits) elapse(250ms);
    return client.reply.is_null() ? "" : client.reply.value("code", "ok");
  }

  [[nodiscard]] Json placing(const std::string& point) const {
    return {{"type", "act"},
            {"match", match},
            {"key", point},
            {"action", {{"type", "place"}, {"at", point}}}};
  }

  [[nodiscard]] const Json& whites_clock() const { return white->state.at(match)["clock"]; }

  std::string url = testing::Postgres::empty_database();
  FakeBus bus;
  std::deque<Machine> nodes;
};

TEST_F(ThreeNodes, SyncWaitsForWhatOtherNodesDo) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    Client& first = enter(0);
    Client& second = enter(1);
    Client& elsewhere = enter(2, first.token);
    elsewhere.look("me");
    const Json seek = json(R"({"type":"seek","game":"gomoku","quick":true})");
    first.ok(seek);
    elapse(1s);
    second.ask_in_haste(seek, random);
    // The lobby's count of games waits for a tick.
    elsewhere.ask_in_haste(just("sync"), random);
    elsewhere.reply.is_null() ? elapse(1s) : settle();
    ASSERT_EQ(elsewhere.heard.back().value("type", ""), "ok") << seed;
    EXPECT_EQ(elsewhere.state["me"]["matches"].size(), 1U) << seed;
  }
}

TEST_F(ThreeNodes, SyncFailsIfANodeFallsSilent) {
  Client& asker = enter(0);
  elapse(1s);
  nodes[2].frozen = true;
  EXPECT_EQ(outcome_of(asker, just("sync")), "unavailable");
}

TEST_F(ThreeNodes, ABotIsListedOnEveryNodeUntilItsOwnIsLost) {
  Client& bot = clients.emplace_back(*this, *nodes[2].host, nodes[2].thread);
  bot.ok({{"type", "hello"}, {"bot", true}});
  bot.ok({{"type", "register"}, {"name", "engine"}, {"password", password}});
  bot.look("me");
  Client& visitor = enter(0);
  visitor.look("lobby");
  EXPECT_EQ(outcome_of(visitor, just("sync")), "ok");
  EXPECT_EQ(visitor.state["lobby"]["bots"].size(), 1U);
  nodes[2].frozen = true;
  elapse(4s);
  EXPECT_EQ(visitor.state["lobby"]["bots"].size(), 0U);
}

TEST_F(ThreeNodes, WrongPasswordsCountForTheWholeCluster) {
  limits = {.guesses = {2, 1min}};
  for (int i = 0; i < 2; ++i) add_node();
  enter(3).ok({{"type", "register"}, {"name", "player1"}, {"password", password}});
  const std::string token = enter(3).token;
  const Json guess{{"type", "login"}, {"name", "player1"}, {"password", "a guess"}};
  for (const int node : {3, 4}) EXPECT_EQ(enter(node, token).outcome(guess), "unauthorized");
  for (const int node : {3, 4}) EXPECT_EQ(enter(node, token).outcome(guess), "rate_limited");
}

TEST_F(ThreeNodes, AnOwnTopicFollowsMovesChallengesAndPresenceOnOtherNodes) {
  start_on(1);
  Client& tab = enter(2, white->token);
  tab.look("me");
  Json& me = tab.state["me"];
  EXPECT_EQ(me["matches"][match]["your_turn"], true);
  play("i9");
  EXPECT_EQ(me["matches"][match]["your_turn"], false);
  white->ok({{"type", "follow"}, {"player", black->id}});
  black->look("me");
  EXPECT_EQ(me["following"][black->id]["playing"], true);
  black->ok({{"type", "seek"}, {"game", "gomoku"}, {"to", white->id}});
  EXPECT_EQ(me["challenges"].size(), 1);
}

TEST_F(ThreeNodes, AnOwnTopicMakesUpForTheMovesThatItsNodeMissed) {
  start_on(0);
  Client& tab = enter(2, white->token);
  tab.look("me");
  bus.loses = [](const std::string& subject) { return subject == "inarow.3"; };
  play("i9");
  elapse(3s);
  ASSERT_EQ(tab.state["me"]["matches"][match]["your_turn"], true);
  bus.loses = nullptr;
  elapse(5s);
  EXPECT_EQ(tab.state["me"]["matches"][match]["your_turn"], false);
}

TEST_F(ThreeNodes, ABanEndsAGameWhoseNodeWasOutOfReach) {
  start_on(1);
  nodes[0].frozen = true;
  elapse(5s);
  EXPECT_EQ(
      outcome_of(
          enter(2),
          {{"type", "admin"}, {"token", admin_token}, {"command", "ban"}, {"player", black->id}}),
      "ok");
  end_lease(0);
  elapse(20s);
  EXPECT_EQ(white->state[match]["result"], json(R"({"winner":1,"reason":"resigned"})"));
}

TEST_F(ThreeNodes, ANoticeRetriedOnAnotherNodeBeforeItIsStoredIsShownOnce) {
  const Client& listener = enter(2);
  const Json notice{{"type", "admin"},
                    {"token", admin_token},
                    {"command", "notice"},
                    {"message", "Hello"},
                    {"key", "k"}};
  Client& first = enter(0);
  nodes[0].writer.paused = true;
  first.ask(notice);
  EXPECT_EQ(outcome_of(enter(1), notice), "ok");
  EXPECT_EQ(listener.pushes("notice").size(), 1);
}

TEST_F(ThreeNodes, AnotherTakesADeadNodesMatchAndChargesOnlyUpToItsLastRenewal) {
  start_on(1);
  elapse(10s);
  nodes[0].frozen = true;
  EXPECT_EQ(outcome_of(*white, placing("i9")), "unavailable");
  elapse(20s);
  end_lease(0);
  elapse(1s);
  EXPECT_EQ(whites_clock()["adjustment"]["reason"], "restart");
  EXPECT_NEAR(whites_clock()["remaining_ms"][1].get<double>(), 50'000, 500);
  EXPECT_EQ(outcome_of(*white, placing("i9")), "ok");
}

TEST_F(ThreeNodes, ASeekIsNotCalledGoneBeforeItsNodeHasSaidWhoIsOnIt) {
  Client& poster = enter(0);
  Client& taker = enter(1);
  ASSERT_EQ(outcome_of(poster, {{"type", "seek"}, {"game", "gomoku"}}), "ok");
  const Json accepting{{"type", "accept_seek"}, {"seek", poster.reply["seek"]}};
  bus.loses = [](const std::string&) { return true; };
  elapse(2500ms);
  ASSERT_FALSE(nodes[1].cluster().reaches_all());
  EXPECT_EQ(outcome_of(taker, accepting), "unavailable");

  nodes[0].thread.paused = true;
  bus.loses = nullptr;
  elapse(1s);
  ASSERT_TRUE(nodes[1].cluster().reaches_all());
  EXPECT_EQ(outcome_of(taker, accepting), "unavailable");
  nodes[0].thread.paused = false;
  elapse(250ms);
  EXPECT_TRUE(nodes[1].cluster().knows_all_seekers());
  EXPECT_EQ(outcome_of(taker, accepting), "ok");
}

TEST_F(ThreeNodes, ANodeThatComesBackCommitsNothingFromMemoryAndThenRelays) {
  start_on(1);
  nodes[0].frozen = true;
  end_lease(0);
  elapse(3s);
  Client& elsewhere = enter(2, black->token);
  EXPECT_EQ(outcome_of(*white, placing("i9")), "ok");
  EXPECT_EQ(outcome_of(elsewhere, placing("j8")), "ok");

  nodes[0].frozen = false;
  EXPECT_EQ(outcome_of(*black, {{"type", "act"}, {"match", match}, {"action", just("resign")}}),
            "unavailable");
  elapse(2s);
  EXPECT_EQ(black->act(match, just("resign")), "ok");
  EXPECT_EQ(state()["position"]["moves"], json(R"(["h8", "h9", "i8", "i9", "j8"])"));
  EXPECT_EQ(state(), white->state[match]);
  EXPECT_EQ(nodes[0].gauges().leases, 2);
  EXPECT_EQ(nodes[0].gauges().topics, 0);
}

TEST_F(ThreeNodes, APlayerWhomTheBusCutsOffKeepsTheirTimeAndTheirSeat) {
  start_on(1);
  elapse(5s);
  bus.loses = [](auto&) { return true; };
  elapse(90s);
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
  EXPECT_EQ(outcome_of(*white, placing("i9")), "unavailable");
  bus.loses = nullptr;
  elapse(1s);
  EXPECT_EQ(state()["status"], "playing");
  EXPECT_NEAR(whites_clock()["remaining_ms"][1].get<double>(), 55'000, 500);
  elapse(72s);
  EXPECT_EQ(white->state[match]["result"]["reason"], "timeout");
}

TEST_F(ThreeNodes, APlayerWhoComesBackBeforeTheirNodeIsGivenUpIsNotChargedTheGap) {
  start_on(1);
  elapse(5s);
  nodes[1].frozen = true;
  elapse(30s);
  white = &enter(2, white->token);
  white->look(match);
  EXPECT_NEAR(whites_clock()["remaining_ms"][1].get<double>(), 55'000, 500);
  EXPECT_EQ(whites_clock()["delay_ms"], 15'000);
}

TEST_F(ThreeNodes, APlayerWhoseRivalIsCutOffStillLosesOnTime) {
  start_on(1);
  play("i9");
  bus.loses = [](auto&) { return true; };
  elapse(61s);
  EXPECT_EQ(state()["result"]["reason"], "timeout");
}

TEST_F(ThreeNodes, ANodeThatHasHandedOverFindsAHomeForAFinishedMatch) {
  start_on(0);
  white->act(match, just("resign"));
  nodes[0].cluster().drain();
  elapse(20s);
  EXPECT_EQ(outcome_of(*white, {{"type", "act"}, {"match", match}, {"action", offer("rematch")}}),
            "ok");
  EXPECT_EQ(state()["offer"]["kind"], "rematch");
}

TEST_F(ThreeNodes, AHandoverRefusesNoRequestThatIsOnItsWay) {
  start_on(1);
  nodes[0].cluster().drain();
  nodes[0].lease_thread.drain();
  EXPECT_EQ(outcome_of(*white, placing("i9")), "ok");
  EXPECT_EQ(outcome_of(*black, placing("j8")), "ok");
  EXPECT_EQ(nodes[0].gauges().topics, 0);
  EXPECT_EQ(state(), white->state[match]);
  // What it makes from now on is the others' too.
  Client& late = enter(0);
  EXPECT_EQ(outcome_of(late, {{"type", "create"}, {"game", "gomoku"}}), "ok");
  EXPECT_EQ(nodes[0].gauges().topics, 0);
}

TEST_F(ThreeNodes, ANodeThatAloneIsDeafHandsOverUntilItHearsAgain) {
  start_on(1);
  bus.loses = [](const std::string& subject) { return subject == "inarow.1"; };
  elapse(8s);
  EXPECT_FALSE(nodes[0].cluster().is_serving());
  EXPECT_NEAR(whites_clock()["remaining_ms"][1].get<double>(), 60'000, 500);
  EXPECT_EQ(outcome_of(*white, placing("i9")), "ok");
  elapse(2s);
  EXPECT_TRUE(nodes[0].cluster().is_cut_off());
  bus.loses = nullptr;
  elapse(2s);
  EXPECT_FALSE(nodes[0].cluster().is_cut_off());
  EXPECT_TRUE(nodes[0].cluster().is_serving());
  EXPECT_EQ(state(), white->state[match]);
}

TEST_F(ThreeNodes, NothingIsLeftOfAConnectionThatHasGone) {
  start_on(1);
  Client& spectator = enter(2);
  spectator.look(match);
  black->act(match, just("resign"));
  EXPECT_EQ(spectator.outcome({{"type", "watch"}, {"topic", "absent"}}), "not_found");
  for (Client* client : {black, white, &spectator}) client->close();
  for (const Machine& node : nodes) {
    EXPECT_EQ(node.gauges().topics + node.gauges().proxies + node.gauges().subscriptions, 0);
    EXPECT_THAT(node.host->services().directory.everybody(), ::testing::IsEmpty());
  }
}

TEST_F(ThreeNodes, ThroughRandomFaultsEachMoveIsMadeOnceAndEverybodySeesIt) {
  std::mt19937 random(1);
  Client& first = enter(0);
  seat(first, enter(1), json(R"({"options": {"size": 19}})"));
  Client& spectator = enter(2);
  spectator.look(match);
  Json made = Json::array();
  for (int move = 0; move < 60; ++move) {
    const std::size_t victim = random() % 3;
    const auto fault = random() % 4;
    if (fault == 0) end_lease(victim);
    if (fault == 1) bus.loses = [&random](auto&) { return random() % 3 == 0; };
    if (fault == 2) nodes[victim].frozen = true;
    if (fault == 2 && random() % 2 == 0) end_lease(victim);
    // Rows apart, so that nobody makes five.
    const std::string point = fmt::format("{:c}{}", 'a' + move % 10, 1 + 2 * (move / 10));
    Client& mover = move % 2 == 0 ? *black : *white;
    mover.ask(placing(point));
    elapse(250ms * (random() % 12));
    bus.loses = nullptr;
    nodes[victim].frozen = false;
    for (int waits = 0; mover.reply.is_null() && waits < 40; ++waits) elapse(250ms);
    ASSERT_FALSE(mover.reply.is_null()) << point;
    for (int tries = 0; outcome_of(mover, placing(point)) != "ok"; ++tries) {
      ASSERT_TRUE(tries < 20 && mover.reply["code"] == "unavailable") << point << mover.reply;
      elapse(250ms);
    }
    made.push_back(point);
  }
  elapse(3s);
  for (Client* client : {black, white, &spectator}) {
    EXPECT_EQ(client->state[match]["position"]["moves"], made);
    EXPECT_EQ(client->pushes("presence").back()["spectators"], 1);
  }
}

}  // namespace
}  // namespace inarow::host
