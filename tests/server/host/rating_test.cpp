#include "server/match/verify.hpp"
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
  static Json board(Client& asker, const char* fields) {
    Json request = json(fields);
    request["type"] = "leaderboard";
    return asker.ok(request);
  }
  // Makes one swap and resigns. Returns the score.
  static Json try_board(Client& player, const char* options) {
    const std::string id =
        player.ok({{"type", "create"}, {"game", "match3"}, {"options", json(options)}})
            .value("match", "");
    const Json hint = player.ok({{"type", "hint"}, {"match", id}});
    player.act(id, {{"type", "swap"}, {"from", hint["from"]}, {"to", hint["to"]}});
    player.act(id, just("resign"));
    return player.state[id]["position"]["boards"][0]["score"];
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
  const std::string rated = match;
  white->act(match, just("resign"));
  seat(*black, *white, {{"rated", true}});
  admin("end", {{"match", match}});
  for (const std::string& id : {rated, match}) {
    std::string text;
    host->read_record(
        id, "", [](const Json& record) { return to_text(record); }, *threads[0],
        [&](const OrRefusal<std::string>& read) { text = read.value(); });
    settle();
    EXPECT_EQ(match::find_departure(parse_json(text)), std::nullopt);
  }
}

TEST_F(Ratings, WhateverBecameOfTheCommitAMatchIsRatedOnce) {
  using enum FaultyStore::Writes;
  int games = 0;
  for (const auto fault : {fail, vanish, land_unconfirmed}) {
    seat(*black, *white, {{"rated", true}});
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
  black->act(match, offer("draw"));
  white->act(match, offer("draw"));
  seat(*black, *white, {{"rated", true}, {"game", "match3"}, {"options", {{"mode", "duel"}}}});
  EXPECT_EQ(black->outcome({{"type", "hint"}, {"match", match}}), "rated");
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
  white->act(match, just("resign"));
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

TEST_F(Ratings, ABannedPlayerIsOffTheLeaderboardUntilTheBanIsLifted) {
  white->act(match, just("resign"));
  const char* freestyle = R"({"board":"rating","pool":"freestyle"})";
  EXPECT_EQ(board(*white, freestyle)["own"]["rank"], 2);
  admin("ban", {{"player", "player1"}});
  EXPECT_EQ(board(*white, freestyle)["own"]["rank"], 1);
  admin("unban", {{"player", "player1"}});
  EXPECT_EQ(board(*white, freestyle)["rows"][0]["player"]["name"], "player1");
}

TEST_F(Ratings, AGuestsLevelScoreIsRankedOnceTheyRegister) {
  Client& guest = connect();
  const Json score = try_board(guest, R"({"level":"1"})");
  const char* level = R"({"board":"level","level":"1"})";
  EXPECT_EQ(board(guest, level)["rows"], Json::array());
  EXPECT_EQ(guest.reply["own"]["rank"], nullptr);
  guest.ok({{"type", "register"}, {"name", "player3"}, {"password", password}});
  EXPECT_EQ(board(guest, level)["rows"][0]["score"], score);
}

TEST_F(Ratings, OnlyAnAccountsFirstDailyCountsAndOnlyOnItsDay) {
  const char* daily = R"({"mode":"daily"})";
  try_board(connect(), daily);
  const Json first = try_board(*black, daily);
  try_board(*black, daily);
  const std::string abandoned =
      white->ok({{"type", "create"}, {"game", "match3"}, {"options", json(daily)}})
          .value("match", "");
  try_board(*white, daily);
  pass(24h);
  white->act(abandoned, just("resign"));
  const Json rows = board(*black, R"({"board":"daily","day":"2026-12-25"})")["rows"];
  ASSERT_THAT(rows, SizeIs(1));
  EXPECT_EQ(rows[0]["score"], first);
  EXPECT_EQ(board(*black, R"({"board":"daily"})")["rows"], Json::array());
}

}  // namespace
}  // namespace inarow::host
