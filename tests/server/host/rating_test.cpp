
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::SizeIs;

class Ratings : public Rig {
 protected:
  void SetUp() override {
    boot();
    seat(account("player1"), account("player2"), {{"rated", true}});
  }
  static Json ratings_of(Client& player) { return player.ok(just("profile"))["ratings"]; }
  // Rates the match.
  void resign_as_white() {
    play("h8 h9");
    white->act(match, just("resign"));
  }
};

TEST_F(Ratings, MoveInThePatchThatEndsTheMatchAndCarryIntoTheRematch) {
  EXPECT_EQ(state()["seats"][0]["rating"], json(R"({"value":1500,"provisional":true})"));
  play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
  const Json seats = state()["seats"];
  EXPECT_EQ(seats[0]["rating"], json(R"({"value":1662,"provisional":true,"change":162})"));
  EXPECT_EQ(seats[1]["rating"], json(R"({"value":1338,"provisional":true,"change":-162})"));
  crash();
  EXPECT_EQ(state()["seats"], seats);
  EXPECT_EQ(black->ok(just("history"))["matches"][0]["seats"], seats);

  black->act(match, offer("rematch"));
  white->act(match, offer("rematch"));
  const Json rematch = black->look(state()["rematch"].get<std::string>());
  EXPECT_EQ(rematch["rated"], true);
  EXPECT_EQ(rematch["seats"][1]["rating"], json(R"({"value":1662,"provisional":true})"));
}

TEST_F(Ratings, TheRecordsOfARatedAndOfAStoppedMatchVerify) {
  resign_as_white();
  expect_verified(match);
  seat(*black, *white, {{"rated", true}});
  admin("end", {{"match", match}});
  expect_verified(match);
}

TEST_F(Ratings, WhateverBecameOfTheCommitAMatchIsRatedOnce) {
  using enum FaultyStore::Writes;
  int games = 0;
  for (const auto fault : {fail, vanish, land_unconfirmed}) {
    seat(*black, *white, {{"rated", true}});
    play("h8 h9");
    store.writes = fault;
    EXPECT_EQ(white->act(match, just("resign"), {{"key", "k"}}), "unavailable");
    store.writes = work;
    EXPECT_EQ(white->act(match, just("resign"), {{"key", "k"}}), "ok");
    EXPECT_EQ(ratings_of(*black)["freestyle"]["wins"], ++games);
    EXPECT_EQ(ratings_of(*white)["freestyle"]["value"], state()["seats"][1]["rating"]["value"]);
  }
}

TEST_F(Ratings, MatchesOfOnePlayerThatEndTogetherAreRatedOneAfterAnother) {
  std::vector<std::string> matches;
  for (int i = 0; i < 6; ++i) {
    seat(*black, *white, {{"rated", true}, {"options", {{"clock", {{"initial_ms", 5000}}}}}});
    play("h8 h9");
    matches.push_back(match);
  }
  pass(5s);
  int sum = 1500;
  for (const std::string& id : matches)
    sum += black->state[id]["seats"][0]["rating"].value("change", 0);
  const Json profile = ratings_of(*black)["freestyle"];
  EXPECT_EQ(profile["losses"], 6);
  EXPECT_EQ(profile["value"], sum);
  EXPECT_THAT(profile["chart"], SizeIs(6));
  EXPECT_EQ(profile["chart"].back()[1], sum);
}

TEST_F(Ratings, EachRuleAndTheDuelHaveTheirOwnAndAnUndecidedMatchChangesNone) {
  black->act(match, just("abort"));
  seat(*black, *white, {{"rated", true}});
  admin("end", {{"match", match}});
  seat(*black, *white, Json::object());
  white->act(match, just("resign"));
  EXPECT_EQ(ratings_of(*black), Json::object());

  seat(*black, *white, {{"rated", true}, {"options", {{"rule", "renju"}}}});
  play("h8 h9");
  black->act(match, offer("draw"));
  white->act(match, offer("draw"));
  seat(*black, *white, {{"rated", true}, {"game", "match3"}, {"options", {{"mode", "duel"}}}});
  EXPECT_EQ(black->outcome({{"type", "hint"}, {"match", match}}), "rated");
  black->swap(match);
  white->swap(match);
  white->act(match, just("resign"));
  const Json ratings = ratings_of(*black);
  EXPECT_THAT(ratings, SizeIs(2));
  EXPECT_EQ(ratings["renju"]["draws"], 1);
  EXPECT_EQ(ratings["renju"]["value"], 1500);
  EXPECT_EQ(ratings["duel"]["value"], 1662);
}

TEST_F(Ratings, WithNoClockTheLoserCannotSitTheMatchOut) {
  play("h8 h9 i8");
  const std::string stalled = match;
  seat(*black, *white, {{"rated", true}});
  pass(7 * 24h);
  EXPECT_EQ(black->state[stalled]["result"], json(R"({"winner":0,"reason":"timeout"})"));
  EXPECT_EQ(state()["result"]["reason"], "expired");
  EXPECT_EQ(ratings_of(*white)["freestyle"]["losses"], 1);
}

TEST_F(Ratings, NeedTwoAccountsAndTheNormalStartAndAllowNoTakeback) {
  play("h8");
  EXPECT_EQ(black->act(match, offer("takeback")), "rated");
  const Json rated{{"type", "create"}, {"game", "gomoku"}, {"rated", true}};
  EXPECT_EQ(connect().outcome(rated), "account_needed");
  EXPECT_EQ(connect().outcome({{"type", "join"}, {"match", black->ok(rated)["match"]}}),
            "account_needed");
  for (const char* fields :
       {R"({"opponent":"self"})", R"({"options":{"setup":["h8"]}})", R"({"game":"match3"})",
        R"({"game":"match3","options":{"mode":"duel","seed":"x"}})",
        R"({"game":"match3","options":{"mode":"duel","tiles":
            "1 2 3 4 1/2 3 4 1 2/3 4 1 2 3/4 1 2 3 4/1 2 1 1 2"}})"}) {
    Json request = rated;
    request.update(json(fields));
    EXPECT_THAT(black->ask(request).value("message", ""), ::testing::StartsWith("'rated' needs"));
  }
}

TEST_F(Ratings, HistoryComesInPagesAndOthersSeeOnlyItsPublicPart) {
  std::vector<std::string> ended{match};
  resign_as_white();
  for (const char* fields : {"{}", R"({"public":true})", "{}"}) {
    seat(*black, *white, json(fields));
    white->act(match, just("resign"));
    ended.insert(ended.begin(), match);
  }
  seat(*black, *white, {{"public", true}});
  white->act(match, just("abort"));

  const auto all_pages = [](Client& asker) {
    std::vector<std::string> ids;
    Json request{{"type", "history"}, {"name", "PLAYER1"}, {"limit", 2}};
    do {
      for (const Json& item : asker.ok(request).value("matches", Json()))
        ids.push_back(item.value("match", ""));
      request["before"] = asker.reply["next"];
    } while (!request["before"].is_null());
    return ids;
  };
  EXPECT_EQ(all_pages(*black), ended);
  EXPECT_THAT(all_pages(connect()), ::testing::ElementsAre(ended[1]));
}

}  // namespace
}  // namespace inarow::host
