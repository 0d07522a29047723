#include "server/store/features/matches.hpp"
#include "server/store/features/players.hpp"
#include "server/store/features/secrets.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Operating : public Rig {
 protected:
  std::string with_token(const char* token) {
    return connect().outcome({{"type", "admin"}, {"token", token}, {"command", "matches"}});
  }
  bool is_ready() {
    bool ready = false;
    host->check_store(*threads[0], [&ready](bool writes) { ready = writes; });
    settle();
    return ready;
  }
};

TEST_F(Operating, AdminIsOffUntilATokenIsSet) {
  admin_token.clear();
  boot();
  EXPECT_EQ(with_token(""), "admin_off");
}

TEST_F(Operating, OnlyWrongTokensUseUpTheTries) {
  limits = {.rates = false, .admin_guesses = {2, 1min}};
  boot();
  for (int i = 0; i < 3; ++i) EXPECT_EQ(with_token(admin_token.c_str()), "ok");
  for (const char* guess : {"", "the admin's toke"}) EXPECT_EQ(with_token(guess), "unauthorized");
  EXPECT_EQ(with_token(admin_token.c_str()), "rate_limited");
}

TEST_F(Operating, MatchesAreListedInPagesAndByPlayer) {
  std::vector<std::string> ids;
  for (int i = 0; i < 3; ++i) {
    start();
    ids.push_back(match);
  }
  const Json page = admin("matches", {{"limit", 2}});
  EXPECT_EQ(page["matches"][0]["match"], ids[2]);
  const Json rest = admin("matches", {{"limit", 2}, {"before", page["next"]}});
  EXPECT_EQ(rest["matches"][0]["match"], ids[0]);
  EXPECT_EQ(rest["next"], nullptr);
  black->act(match, just("resign"));
  EXPECT_EQ(admin("matches", {{"player", white->id}})["matches"], Json::array());
  EXPECT_EQ(admin("matches", {{"player", white->id}, {"finished", true}})["matches"].size(), 1);
  EXPECT_EQ(admin("matches", {{"finished", true}})["matches"][0]["players"][1]["id"], white->id);
}

TEST_F(Operating, InspectingADuelShowsNoTiles) {
  start({{"mode", "duel"}}, "match3");
  EXPECT_EQ(admin("inspect", {{"match", match}})["state"], connect().look(match));
  EXPECT_EQ(admin("inspect", {{"match", "lobby"}})["code"], "not_found");
}

TEST_F(Operating, AnEndedMatchHasNoResultAndItsClocksStop) {
  start(json(R"({"clock":{"initial_ms":5000}})"));
  play("h8 h9");
  admin("end", {{"match", match}});
  EXPECT_EQ(state()["result"], json(R"({"winner":null,"reason":"stopped"})"));
  EXPECT_EQ(state()["series"]["draws"], 0);
  EXPECT_EQ(gauges().ticking, 0);
  EXPECT_EQ(admin("end", {{"match", match}})["code"], "not_playing");
}

TEST_F(Operating, ABanSignsOutClosesSeeksAndOutlivesARestart) {
  Client& pest = account("player1");
  pest.ok({{"type", "seek"}, {"game", "gomoku"}});
  admin("ban", {{"player", "PLAYER1"}});
  EXPECT_EQ(pest.pushes("signed_out").at(0)["reason"], "banned");
  EXPECT_EQ(gauges().seeks, 0);
  EXPECT_EQ(pest.outcome({{"type", "login"}, {"name", "player1"}, {"password", password}}),
            "banned");
  crash();
  EXPECT_EQ(clients.emplace_back(*this).outcome({{"type", "hello"}, {"token", pest.token}}),
            "banned");
  admin("unban", {{"player", pest.id}});
  EXPECT_EQ(connect(pest.token).id, pest.id);
}

TEST_F(Operating, ABanEndsTheBannedPlayersGamesAndInvitations) {
  start();
  play("h8 h9");
  const std::string invitation =
      white->ok({{"type", "create"}, {"game", "gomoku"}})["match"].get<std::string>();
  admin("ban", {{"player", white->id}});
  EXPECT_EQ(state()["result"], json(R"({"winner":0,"reason":"resigned"})"));
  EXPECT_EQ(black->look(invitation)["result"]["reason"], "aborted");
}

TEST_F(Operating, ABanEndsThemEvenIfTheServerCrashesFirst) {
  start();
  play("h8 h9");
  store.writes = FaultyStore::Writes::land_unconfirmed;
  EXPECT_EQ(admin("ban", {{"player", white->id}})["code"], "unavailable");
  store.writes = FaultyStore::Writes::work;
  white = nullptr;
  crash();
  pass(5s);
  EXPECT_EQ(state()["result"]["reason"], "resigned");
}

TEST_F(Operating, ASanctionWithAKeyTakesEffectOnce) {
  const std::string token = account("player1").token;
  const Json ban{{"player", "player1"}, {"key", "k"}};
  store.writes = FaultyStore::Writes::land_unconfirmed;
  EXPECT_EQ(admin("ban", ban)["code"], "unavailable");
  store.writes = FaultyStore::Writes::work;
  admin("unban", {{"player", "player1"}});
  crash();
  EXPECT_EQ(admin("ban", ban)["player"]["name"], "player1");
  EXPECT_EQ(connect(token).reply["type"], "ok");
  EXPECT_EQ(admin("mute", ban)["code"], "bad_request");
  pass(24h);
  EXPECT_EQ(admin("mute", ban)["type"], "ok");
}

TEST_F(Operating, EndingAgainWithTheKeyGetsTheFirstAnswer) {
  start();
  const Json first = admin("end", {{"match", match}, {"key", "k"}});
  crash();
  EXPECT_EQ(admin("end", {{"match", match}, {"key", "k"}})["seq"], first.at("seq"));
  EXPECT_EQ(admin("end", {{"match", match}, {"key", "other"}})["code"], "not_playing");
}

TEST_F(Operating, ANoticeWithAKeyIsShownOnceAfterARestartAndWithNoStore) {
  start();
  const Json first{{"message", "Back at noon"}, {"key", "1"}};
  admin("notice", first);
  crash();
  EXPECT_EQ(admin("notice", first)["connections"], 2);
  EXPECT_EQ(white->pushes("notice").size(), 0);
  store.writes = FaultyStore::Writes::fail;
  store.reads_fail = true;
  for (int i = 0; i < 2; ++i)
    EXPECT_EQ(admin("notice", {{"message", "The disk is full"}, {"key", "2"}})["connections"], 2);
  EXPECT_EQ(white->pushes("notice").size(), 1);
}

TEST_F(Operating, AGuestWhoNeverPlayedIsDeletedAfterAMonthAway) {
  start();
  Client& idler = connect();
  idler.ok(just("commitment"));
  Client& returner = connect();
  Client& member = account("player1");
  const std::string online = connect().id;
  for (Client* client : {black, &idler, &returner, &member}) client->close();
  pass(30 * 24h);
  connect(returner.token).close();
  EXPECT_TRUE(store::find_secret(store.reader(), "player:" + idler.id));
  black = white = nullptr;
  crash(25h);
  pass(1s);
  EXPECT_EQ(clients.emplace_back(*this).outcome({{"type", "hello"}, {"token", idler.token}}),
            "unauthorized");
  EXPECT_FALSE(store::find_secret(store.reader(), "player:" + idler.id));
  for (const std::string& id : {clients.front().id, returner.id, member.id, online})
    EXPECT_TRUE(store::find_player(store.reader(), id));
}

TEST_F(Operating, TheHashesOfADeletedNameGoWhenItIsFreeAgain) {
  account("player1").ok({{"type", "delete_account"}, {"password", password}});
  const auto held = [this] { return store.file().query("SELECT 1 FROM name_skeletons").step(); };
  pass(30 * 24h - 1s);
  EXPECT_TRUE(held());
  pass(1s);
  EXPECT_FALSE(held());
}

TEST_F(Operating, ANoticeReachesEveryGreetedConnection) {
  start();
  connect(black->token);
  EXPECT_EQ(admin("notice", {{"message", "Back at noon"}})["connections"], 3);
  EXPECT_EQ(white->pushes("notice").at(0)["message"], "Back at noon");
}

TEST_F(Operating, ReadinessFollowsTheDiskWithNoPlayerToTryIt) {
  EXPECT_TRUE(is_ready());
  const std::size_t batches = store.batch_sizes.size();
  EXPECT_TRUE(is_ready());
  EXPECT_EQ(store.batch_sizes.size(), batches);
  store.writes = FaultyStore::Writes::fail;
  pass(1s);
  EXPECT_FALSE(is_ready());
  store.writes = FaultyStore::Writes::work;
  EXPECT_TRUE(is_ready());
}

TEST_F(Operating, RetentionDeletesOldFinishedMatchesWholeAndNothingElse) {
  retention = 48h;
  boot();
  seat(account("player1"), account("player2"), {{"rated", true}, {"key", "k"}});
  black->ok({{"type", "chat"}, {"match", match}, {"text", "hello"}});
  play("h8 h9");
  white->act(match, just("resign"));
  const std::string old = match;
  seat(*black, *white, Json::object());
  const std::string unfinished = match;
  pass(24h);
  seat(*black, *white, Json::object());
  white->act(match, just("resign"));
  pass(24h);
  EXPECT_TRUE(store.reader().find_match(old));
  pass(1s);
  EXPECT_FALSE(store.reader().find_match(old));
  EXPECT_EQ(black->ok(just("history"))["matches"].size(), 1);
  EXPECT_EQ(black->ok(just("profile"))["ratings"]["freestyle"]["wins"], 1);
  EXPECT_EQ(black->act(unfinished, "h8"), "ok");
  auto file = store.file();
  EXPECT_FALSE(
      file.query("SELECT match FROM entries UNION SELECT match FROM seats UNION SELECT match"
                 " FROM chat UNION SELECT match FROM creation_keys UNION SELECT match FROM"
                 " results EXCEPT SELECT number FROM matches")
          .step());
}

}  // namespace
}  // namespace inarow::host
