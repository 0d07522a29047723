#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

class Seeks : public Rig {
 protected:
  static Json seek(const Json& fields = Json::object()) {
    Json request{{"type", "seek"}, {"game", "gomoku"}};
    request.update(fields);
    return request;
  }
  static std::string post(Client& client, const Json& fields = Json::object()) {
    return client.ok(seek(fields)).value("seek", "");
  }
  static Json about(const char* type, const std::string& id) {
    return {{"type", type}, {"seek", id}};
  }
  std::size_t match_count() { return store::unfinished_matches(store.reader()).size(); }
  // Once the patches that had to wait have come.
  Json lobby_of(Client& viewer) {
    pass(limits.lobby_patches.interval);
    return viewer.state["lobby"];
  }
  Client& viewer() {
    Client& client = connect();
    client.look("lobby");
    return client;
  }
};

TEST_F(Seeks, OneThatIsTakenLeavesTheListAndItsMatchIsThereToWatch) {
  Client& taker = viewer();
  Client& poster = connect();
  const std::string id = post(poster, {{"seat", 1}, {"options", {{"rule", "renju"}}}});
  EXPECT_EQ(taker.state["lobby"]["seeks"][id]["options"]["size"], 15);
  EXPECT_EQ(taker.state["lobby"]["online"], 2);

  const Json taken = taker.ok(about("accept_seek", id));
  match = taken.value("match", "");
  EXPECT_EQ(taken["seat"], 0);
  EXPECT_THAT(poster.pushes("paired"),
              ::testing::ElementsAre(
                  Json{{"type", "paired"}, {"seek", id}, {"match", match}, {"seat", 1}}));
  EXPECT_EQ(taker.state[match]["status"], "playing");
  EXPECT_EQ(taker.state["lobby"]["seeks"], Json::object());
  EXPECT_EQ(taker.state["lobby"]["games"][match]["seats"], taker.state[match]["seats"]);
  taker.act(match, just("resign"));
  EXPECT_EQ(taker.state["lobby"]["playing"], 0);
}

TEST_F(Seeks, OnlyPublicMatchesAndTheirRematchesAreListed) {
  Client& onlooker = viewer();
  start();
  EXPECT_EQ(lobby_of(onlooker)["games"], Json::object());
  seat(*black, *white, {{"public", true}});
  black->act(match, just("resign"));
  black->act(match, offer("rematch"));
  white->act(match, offer("rematch"));
  const std::string rematch = state()["rematch"].get<std::string>();
  crash();
  const Json games = viewer().state["lobby"]["games"];
  EXPECT_THAT(games, SizeIs(1));
  EXPECT_TRUE(games.contains(rematch));
}

TEST_F(Seeks, OfTwoTakersAndACancelOneWins) {
  for (int first = 0; first < 3; ++first) {
    const std::array racers{&connect(), &connect(), &connect()};
    const std::string id = post(*racers[0]);
    const std::size_t before = match_count();
    writer->paused = true;
    for (int i = first; i < first + 3; ++i) {
      racers.at(i % 3)->ask(about(i % 3 == 0 ? "cancel_seek" : "accept_seek", id));
    }
    writer->paused = false;
    settle();
    for (int i = 0; i < 3; ++i) {
      EXPECT_EQ(racers.at(i)->reply.value("code", "ok"), i == first   ? "ok"
                                                         : first == 0 ? "not_found"
                                                                      : "match_full");
    }
    EXPECT_EQ(match_count() - before, first == 0 ? 0 : 1);
  }
}

TEST_F(Seeks, TwoWhoTakeEachOthersAtOnceGetOneMatch) {
  Client& one = connect();
  Client& two = connect();
  const std::array ids{post(one), post(two)};
  writer->paused = true;
  one.ask(about("accept_seek", ids[1]));
  two.ask(about("accept_seek", ids[0]));
  writer->paused = false;
  settle();
  EXPECT_EQ(match_count(), 1);
  EXPECT_THAT(one.pushes("seek_closed"), SizeIs(1));
  EXPECT_THAT(two.pushes("paired"), SizeIs(1));
}

TEST_F(Seeks, WhateverBecameOfTheCommitRetriesFindOneSeekAndOneMatch) {
  using enum FaultyStore::Writes;
  for (const auto fault : {fail, vanish, land_unconfirmed}) {
    Client& poster = connect();
    Client& taker = connect();
    const std::size_t before = match_count();
    const auto twice = [&](Client& client, const Json& request) {
      store.writes = fault;
      EXPECT_EQ(client.outcome(request), "unavailable");
      store.writes = work;
      return client.ok(request);
    };
    const std::string id = twice(poster, seek({{"key", "k"}})).value("seek", "");
    const Json made = twice(taker, about("accept_seek", id))["match"];
    EXPECT_EQ(poster.ok(seek({{"key", "k"}}))["match"], made);
    EXPECT_THAT(poster.pushes("paired"), SizeIs(1));
    EXPECT_EQ(match_count() - before, 1);
    EXPECT_EQ(gauges().seeks, 0);
  }
}

TEST_F(Seeks, TheSameTermsAreOneSeekAndAKeyIsForOneOnly) {
  Client& poster = connect();
  const std::string id = post(poster);
  EXPECT_EQ(post(poster, {{"options", {{"size", 15}}}, {"key", "k"}}), id);
  EXPECT_EQ(poster.outcome(seek({{"seat", 0}, {"key", "k"}})), "bad_request");
  EXPECT_EQ(poster.outcome(about("accept_seek", id)), "own_seek");
  EXPECT_EQ(connect().outcome(about("cancel_seek", id)), "not_found");
  poster.ok(about("cancel_seek", id));
  EXPECT_EQ(poster.ok(seek({{"key", "k"}}))["closed"], true);
}

TEST_F(Seeks, AreForGamesOfTwoFromTheirNormalStart) {
  Client& poster = connect();
  for (const char* fields : {R"({"options":{"setup":["h8"]}})", R"({"game":"match3"})",
                             R"({"game":"match3","options":{"mode":"duel","seed":"x"}})"}) {
    EXPECT_EQ(poster.outcome(seek(json(fields))), "bad_request") << fields;
  }
  EXPECT_EQ(poster.outcome(seek({{"rated", true}})), "account_needed");
  EXPECT_EQ(poster.outcome(about("accept_seek", post(account("player1"), {{"rated", true}}))),
            "account_needed");
}

TEST_F(Seeks, OneOutlivesARestartButNotItsPostersAbsence) {
  const std::string token = connect().token;
  const std::string id = post(clients.back());
  crash(1h);
  Client& onlooker = viewer();
  EXPECT_EQ(onlooker.state["lobby"]["seeking"], 0);
  EXPECT_EQ(onlooker.outcome(about("accept_seek", id)), "not_found");
  pass(29s);
  Client& poster = connect(token);
  EXPECT_EQ(poster.reply["seeks"], Json::array({id}));
  pass(1h);
  EXPECT_TRUE(onlooker.state["lobby"]["seeks"].contains(id));
  poster.close();
  pass(30s);
  EXPECT_EQ(connect(token).reply["seeks"], Json::array());
}

TEST_F(Seeks, QuickPairingWaitsUntilTheRangeHasWidenedEnough) {
  seat(account("player1"), account("player2"), {{"rated", true}});
  play("h8 h9");
  white->act(match, just("resign"));
  // 1662 and 1338: 324 apart.
  for (Client* player : {black, white}) post(*player, {{"rated", true}, {"quick", true}});
  pass(6s);
  EXPECT_THAT(black->pushes("paired"), IsEmpty());
  pass(1s);
  ASSERT_THAT(black->pushes("paired"), SizeIs(1));
  EXPECT_EQ(black->pushes("paired")[0]["match"], white->pushes("paired").at(0)["match"]);
  EXPECT_NE(black->pushes("paired")[0]["seat"], white->pushes("paired").at(0)["seat"]);
}

TEST_F(Seeks, ADuelIsDealtFromTheSecretThatItsSeekShowed) {
  Client& taker = viewer();
  Client& poster = connect();
  const Json promised = poster.ok(just("commitment"))["commitment"];
  const std::string id = post(poster, json(R"({"game":"match3","options":{"mode":"duel"}})"));
  EXPECT_EQ(taker.state["lobby"]["seeks"][id]["commitment"], promised);
  match = taker.ok(about("accept_seek", id)).value("match", "");
  EXPECT_EQ(taker.state[match]["position"]["commitment"], promised);
  EXPECT_NE(poster.ok(just("commitment"))["commitment"], promised);
}

TEST_F(Seeks, APlayerHasOnlySoMany) {
  limits = {.open_seeks = 1};
  boot();
  Client& poster = connect();
  post(poster);
  EXPECT_EQ(poster.outcome(seek({{"seat", 0}})), "rate_limited");
}

TEST_F(Seeks, ABusyServerCostsAViewerNoMoreThanTheStatedPatchesAndItems) {
  Client& onlooker = viewer();
  std::string newest;
  for (int i = 0; i < 60; ++i) newest = post(connect());
  Client& rival = connect();
  for (int i = 0; i < 25; ++i) seat(onlooker, rival, {{"public", true}});
  const auto lobby_patches = [&] {
    return std::ranges::count_if(onlooker.pushes("patch"),
                                 [](auto& p) { return p["topic"] == "lobby"; });
  };
  EXPECT_LE(lobby_patches(), limits.lobby_patches.burst);
  const Json shown = lobby_of(onlooker);
  EXPECT_LE(lobby_patches(), limits.lobby_patches.burst + 1);
  EXPECT_EQ(shown["seeking"], 60);
  EXPECT_EQ(shown["playing"], 25);
  EXPECT_THAT(shown["seeks"], SizeIs(50));
  EXPECT_THAT(shown["games"], SizeIs(20));
  EXPECT_TRUE(shown["seeks"].contains(newest));
  EXPECT_EQ(onlooker.look("lobby"), shown);
}

}  // namespace
}  // namespace inarow::host
