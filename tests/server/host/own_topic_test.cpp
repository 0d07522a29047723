// The topic `me`.

#include <gmock/gmock.h>

#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

class OwnTopic : public Rig {
 protected:
  static Json three_days() { return json(R"({"clock":{"days":3}})"); }
  // Another connection of the player's, which follows nothing else.
  Json& other_tab(const Client& player) {
    Client& tab = connect(player.token);
    tab.look("me");
    return tab.state["me"];
  }
  std::string post(Client& poster, const Json& options = Json::object()) {
    return poster.ok({{"type", "seek"}, {"game", "gomoku"}, {"options", options}})
        .value("seek", "");
  }
  std::string take(const std::string& seek) {
    return connect().ok({{"type", "accept_seek"}, {"seek", seek}}).value("match", "");
  }
  [[nodiscard]] std::int64_t in(Millis duration) const { return millis_of(time.now() + duration); }
};

TEST_F(OwnTopic, ASeekThatIsTakenAfterItsTabHasClosedShowsInTheOther) {
  Client& poster = connect();
  Json& me = other_tab(poster);
  const std::string seek = post(poster);
  EXPECT_TRUE(me["seeks"].contains(seek));
  poster.close();
  match = take(seek);
  EXPECT_THAT(me["seeks"], IsEmpty());
  EXPECT_EQ(me["matches"][match]["status"], "playing");
  EXPECT_EQ(me["matches"][match]["opponent"]["id"], clients.back().id);
}

TEST_F(OwnTopic, AnInvitationAndARematchShowAsTheyStart) {
  black = &connect();
  Json& me = other_tab(*black);
  match = black->ok({{"type", "create"}, {"game", "gomoku"}, {"seat", 0}}).value("match", "");
  EXPECT_EQ(me["matches"][match]["status"], "waiting");
  white = &connect();
  white->ok({{"type", "join"}, {"match", match}});
  EXPECT_EQ(me["matches"][match]["your_turn"], true);
  white->act(match, just("resign"));
  EXPECT_THAT(me["matches"], IsEmpty());
  black->act(match, offer("rematch"));
  white->act(match, offer("rematch"));
  ASSERT_THAT(me["matches"], SizeIs(1));
  EXPECT_EQ(me["matches"][state()["rematch"].get<std::string>()]["seat"], 1);
}

TEST_F(OwnTopic, AMoveChangesTheTurnAndTheDeadlineWithoutARead) {
  start(three_days());
  Json& me = other_tab(*white);
  EXPECT_EQ(me["matches"][match]["your_turn"], false);
  EXPECT_EQ(me["matches"][match]["deadline"], in(72h));
  pass(1h);
  store.reads_fail = true;
  play("h8");
  EXPECT_EQ(me["matches"][match]["your_turn"], true);
  EXPECT_EQ(me["matches"][match]["deadline"], in(72h));
}

TEST_F(OwnTopic, WhatHappensWhileAPlayerIsAwayStaysUntilItIsDismissed) {
  start(three_days());
  play("h8 h9");
  const std::string token = std::exchange(black, nullptr)->token;
  const auto visit = [&] {
    crash();
    return connect(token).look("me")["matches"];
  };
  crash();
  white->act(match, offer("draw"));
  EXPECT_EQ(visit()[match]["offer"]["kind"], "draw");
  white->act(match, just("resign"));
  EXPECT_EQ(visit()[match]["result"]["winner"], 0);
  EXPECT_THAT(white->look("me")["matches"], IsEmpty());
  connect(token).ok({{"type", "dismiss"}, {"match", match}});
  EXPECT_THAT(visit(), IsEmpty());

  white->act(match, offer("rematch"));
  EXPECT_EQ(visit()[match]["offer"]["kind"], "rematch");
  white->act(match, answer("withdraw", white->state[match]["offer"]));
  EXPECT_THAT(visit(), IsEmpty());
}

TEST_F(OwnTopic, ALossOnTimeOutOfMemoryIsShown) {
  start(three_days());
  play("h8 h9");
  Json& me = other_tab(*black);
  black->close();
  white->close();
  for (int i = 0; i < 3; ++i) pass(limits.linger);
  ASSERT_EQ(gauges().topics, 0);
  pass(72h);
  EXPECT_EQ(me["matches"][match]["result"]["reason"], "timeout");
  clients.back().ok(just("dismiss"));
  EXPECT_THAT(me["matches"], IsEmpty());
}

TEST_F(OwnTopic, WhatIsCommittedWhileItIsFirstReadShowsWhole) {
  Client& rival = connect();
  black = &connect();
  match = black->ok({{"type", "create"}, {"game", "gomoku"}}).value("match", "");
  const auto matches_seen_beside = [&](const Json& request) {
    Client& tab = connect(black->token);
    writer->paused = true;
    rival.ask(request);
    tab.ask({{"type", "watch"}, {"topic", "me"}});
    writer->paused = false;
    settle();
    Json matches = tab.state["me"]["matches"];
    tab.close();
    return matches;
  };
  EXPECT_EQ(matches_seen_beside({{"type", "join"}, {"match", match}})[match]["opponent"]["id"],
            rival.id);
  EXPECT_THAT(matches_seen_beside({{"type", "act"}, {"match", match}, {"action", just("abort")}}),
              IsEmpty());
}

TEST_F(OwnTopic, ASeekThatTheServerClosesSaysWhy) {
  Client& poster = connect();
  const std::string left = post(poster);
  const std::string lasting = post(poster, three_days());
  poster.close();
  pass(30s);
  Json& me = other_tab(poster);
  EXPECT_EQ(me["closed_seeks"][left]["reason"], "away");
  Client& tab = clients.back();
  const std::string overtaken = post(tab);
  admin("end", {{"match", take(post(tab, {{"rule", "renju"}}))}});
  EXPECT_EQ(me["closed_seeks"][overtaken]["reason"], "playing");
  pass(std::chrono::days{14});
  EXPECT_EQ(me["closed_seeks"][lasting]["reason"], "expired");

  pass(std::chrono::days{3});
  Client& stranger = connect();
  stranger.ok({{"type", "cancel_seek"}, {"seek", post(stranger)}});
  EXPECT_THAT(stranger.look("me")["closed_seeks"], IsEmpty());
  tab.ok({{"type", "dismiss"}, {"seek", overtaken}});
  EXPECT_THAT(me["closed_seeks"], SizeIs(1));
}

TEST_F(OwnTopic, ADaysPerMoveSeekOutlastsAVisitARestartAndOtherGames) {
  Client& poster = connect();
  const std::string seek = post(poster, three_days());
  const std::string another = post(poster, json(R"({"clock":{"days":1}})"));
  take(post(poster));
  crash(std::chrono::days{13});
  pass(1min);
  EXPECT_EQ(connect().look("lobby")["seeks"][seek]["expires_at"], in(24h - 1min));
  match = take(seek);
  Json& me = other_tab(poster);
  EXPECT_EQ(me["matches"][match]["correspondence"], true);
  EXPECT_TRUE(me["seeks"].contains(another));
}

TEST_F(OwnTopic, ADaysPerMoveInvitationWaitsTwoWeeks) {
  black = &connect();
  match = black->ok({{"type", "create"}, {"game", "gomoku"}, {"options", three_days()}})["match"]
              .get<std::string>();
  pass(std::chrono::days{14} - 1s);
  EXPECT_EQ(state()["status"], "waiting");
  pass(1s);
  EXPECT_EQ(state()["result"]["reason"], "expired");
  expect_verified(match);
}

TEST_F(OwnTopic, LastingSeeksHaveTheirOwnLimitsAndLeaveRoomForLiveOnes) {
  limits = {.lasting_seeks = {1, 1h}, .open_seeks = 1, .all_seeks = 4};
  boot();
  const Json lasting{{"type", "seek"}, {"game", "gomoku"}, {"options", three_days()}};
  const auto from = [&](const char* address) -> Client& {
    return greet(clients.emplace_back(*this, address), "");
  };
  Client& first = from("192.0.2.1");
  first.ok(lasting);
  post(first);
  EXPECT_EQ(from("192.0.2.1").outcome(lasting), "rate_limited");
  from("192.0.2.2").ok(lasting);
  EXPECT_EQ(from("192.0.2.3").outcome(lasting), "unavailable");
  post(clients.back());
}

TEST_F(OwnTopic, MutesAreTheSameInEveryTab) {
  start();
  Json& me = other_tab(*black);
  black->ok({{"type", "mute"}, {"player", white->id}});
  EXPECT_TRUE(me["muted"].contains(white->id));
  black->ok({{"type", "mute"}, {"player", white->id}, {"muted", false}});
  EXPECT_THAT(me["muted"], IsEmpty());
}

TEST_F(OwnTopic, ADeletedOpponentsNameLeavesIt) {
  start();
  play("h8 h9");
  Json& me = other_tab(*black);
  black->close();
  white->ok(just("delete_account"));
  EXPECT_EQ(me["matches"][match]["opponent"]["name"], "");
}

TEST_F(OwnTopic, ItCatchesUpAfterReadsHaveFailed) {
  start();
  Json& me = other_tab(*white);
  store.reads_fail = true;
  black->act(match, offer("draw"));
  EXPECT_EQ(black->outcome({{"type", "watch"}, {"topic", "me"}}), "unavailable");
  store.reads_fail = false;
  pass(1s);
  EXPECT_EQ(me["matches"][match]["offer"]["kind"], "draw");
  clients.back().close();
  EXPECT_EQ(gauges().subscriptions, 2);
}

}  // namespace
}  // namespace inarow::host
