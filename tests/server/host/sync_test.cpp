#include "tests/server/host/event_rig.hpp"

// The reply to `sync` follows all that earlier requests caused, however the threads take turns.
namespace inarow::host {
namespace {

class Sync : public EventRig, public ::testing::WithParamInterface<unsigned> {
 protected:
  std::mt19937 random{GetParam()};
  const Json quick_seek = json(R"({"type":"seek","game":"gomoku","quick":true})");
};

INSTANTIATE_TEST_SUITE_P(Seeds, Sync, ::testing::Range(0U, 4U));

TEST_P(Sync, FollowsAQuickPairing) {
  Client& first = connect();
  first.look("me");
  first.ok(quick_seek);
  connect().ask_in_haste(quick_seek, random);
  ASSERT_THAT(first.pushes("paired"), ::testing::IsEmpty());
  expect_nothing_after_sync(first, random);
  EXPECT_EQ(first.pushes("paired").size(), 1U);
  EXPECT_EQ(first.state["me"]["matches"].size(), 1U);
}

TEST_P(Sync, FollowsTheMoveOfABotAsItReachesACrowd) {
  Client& player = connect();
  match = player.ok(json(R"({"type":"create","game":"gomoku","seat":0,"opponent":{"bot":1}})"))
              .value("match", "");
  for (int i = 0; i < 40; ++i) connect().look(match);
  Client& last = clients.back();
  pass(1min);  // Longer than the bot's pause.
  player.ask_in_haste(
      {{"type", "act"}, {"match", match}, {"action", json(R"({"type":"place","at":"h8"})")}},
      random);
  time.advance(1min);
  host->tick();
  expect_nothing_after_sync(last, random);
  EXPECT_EQ(last.state[match]["position"]["moves"].size(), 2U);
}

TEST_P(Sync, FollowsAResultToItsTournament) {
  organise(2, R"({"rounds":1})");
  direct("start");
  const Game game = open_games().at(0);
  game.second->ask_in_haste({{"type", "act"}, {"match", game.match}, {"action", just("resign")}},
                            random);
  expect_nothing_after_sync(*organiser, random);
  EXPECT_EQ(event()["status"], "finished");
}

class Syncing : public Rig {};

TEST_F(Syncing, WaitsForTheLobbysPatchThatItsRateHoldsBack) {
  limits.lobby_patches = {1, 500ms};
  boot();
  Client& viewer = connect();
  viewer.look("lobby");
  connect().ok({{"type", "seek"}, {"game", "gomoku"}});
  EXPECT_EQ(viewer.outcome(just("sync")), "");
  pass(500ms);
  EXPECT_EQ(viewer.heard.back()["type"], "ok");
  EXPECT_EQ(viewer.state["lobby"]["seeking"], 1);
}

TEST_F(Syncing, WaitsForThatPatchAlsoIfALaterRequestWasHeldBackFirst) {
  limits.lobby_patches = {1, 500ms};
  boot();
  Client& seeker = connect();
  Client& leaver = connect();
  Client& viewer = connect();
  viewer.look("lobby");
  writer->paused = true;
  seeker.ask({{"type", "seek"}, {"game", "gomoku"}});
  viewer.ask(just("sync"));
  leaver.close();
  writer->paused = false;
  settle();
  EXPECT_EQ(viewer.reply, nullptr);
  pass(500ms);
  EXPECT_EQ(viewer.heard.back()["type"], "ok");
}

TEST_F(Syncing, WaitsForWhatAMatchDoesWhenItIsNextIdle) {
  start();
  Client& device = connect(black->token);
  device.look("me");
  writer->paused = true;
  black->ask(
      {{"type", "act"}, {"match", match}, {"action", json(R"({"type":"place","at":"h8"})")}});
  device.ask(just("sync"));
  white->ask({{"type", "act"}, {"match", match}, {"action", offer("draw")}});
  writer->paused = false;
  writer->step();
  writer->paused = true;
  settle();
  EXPECT_EQ(black->reply["type"], "ok");
  EXPECT_EQ(device.reply, nullptr);
  writer->paused = false;
  settle();
  EXPECT_EQ(device.reply["type"], "ok");
}

TEST_F(Syncing, WaitsForTheSnapshotsOfAClientThatFellBehind) {
  limits.outbox_bytes = 2000;
  boot();
  start();
  Client& slow = connect();
  slow.look(match);
  slow.reading = false;
  play("a1 a2 b1 b2 c1 c2 d1 d2 a4 a5 b4 b5 c4 c5 d4 d5");
  slow.ask(just("sync"));
  slow.reading = true;
  settle();
  EXPECT_EQ(slow.pushes("snapshot").size(), 2U);
  EXPECT_EQ(slow.heard.back(), slow.reply);
}

TEST_F(Syncing, IsNotHeldUpByLaterRequests) {
  Client& later = connect();
  Client& asker = clients.emplace_back(*this);
  writer->paused = true;
  asker.send(just("sync"));
  EXPECT_EQ(later.outcome({{"type", "create"}, {"game", "gomoku"}}), "");
  EXPECT_EQ(asker.reply["type"], "ok");
}

TEST_F(Syncing, FailsForAsLongAsEarlierWorkIsStuck) {
  Client& asker = connect();
  Client& earlier = connect();
  writer->paused = true;
  earlier.ask({{"type", "create"}, {"game", "gomoku"}});
  for (int tries = 0; tries < 2; ++tries) {
    EXPECT_EQ(asker.outcome(just("sync")), "");
    pass(10s);
    EXPECT_EQ(asker.reply["code"], "unavailable");
  }
  writer->paused = false;
  EXPECT_EQ(asker.outcome(just("sync")), "ok");
}

}  // namespace
}  // namespace inarow::host
