#include "server/store/features/ratings.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Accounts : public Rig {
 protected:
  static Json login(const char* name, const char* typed = password) {
    return {{"type", "login"}, {"name", name}, {"password", typed}};
  }
  static Json registration(const char* name) {
    return {{"type", "register"}, {"name", name}, {"password", password}};
  }
  Client& device(const char* address = "192.0.2.1") { return clients.emplace_back(*this, address); }
  Client& logged_in(const char* name) {
    Client& client = device();
    client.token = client.ok(login(name)).value("token", "");
    return client;
  }
  std::string hello(const std::string& token) {
    return device().outcome({{"type", "hello"}, {"token", token}});
  }
  static Json why_signed_out(const Client& client) {
    const auto pushes = client.pushes("signed_out");
    return pushes.empty() ? Json() : pushes.back()["reason"];
  }
};

TEST_F(Accounts, AGuestWhoRegistersKeepsTheirMatchesOnAnotherDevice) {
  start();
  play("h8");
  const Json player = black->ok(registration("Player1"))["player"];
  EXPECT_EQ(player, Json({{"id", black->id}, {"name", "Player1"}, {"account", true}}));
  crash();
  Client& phone = logged_in("PLAYER1");
  EXPECT_EQ(phone.reply["player"], player);
  EXPECT_EQ(phone.reply["matches"], Json::array({match}));
  EXPECT_NE(phone.token, black->token);
  EXPECT_EQ(state()["seats"][0]["player"], player);
}

TEST_F(Accounts, OfTwoWhoRegisterOneNameAtOnceOneGetsIt) {
  Client& one = connect();
  Client& two = connect();
  writer->paused = true;
  one.ask(registration("player1"));
  two.ask(registration("Player1"));
  writer->paused = false;
  settle();
  EXPECT_EQ(one.reply["type"], "ok");
  EXPECT_EQ(two.reply["reason"], "name_taken");
}

TEST_F(Accounts, RegisteringAgainIsSafeAfterALostReplyAndOtherwiseRefused) {
  Client& player = connect();
  store.writes = FaultyStore::Writes::land_unconfirmed;
  EXPECT_EQ(player.outcome(registration("player1")), "unavailable");
  store.writes = FaultyStore::Writes::work;
  EXPECT_EQ(player.outcome(registration("player1")), "ok");
  EXPECT_EQ(player.outcome(registration("player2")), "has_account");
  EXPECT_EQ(player.outcome({{"type", "rename"}, {"name", "player2"}}), "has_account");
}

TEST_F(Accounts, AGuestCanNeitherTakeNorKeepAnAccountsName) {
  Client& early = connect();
  early.ok({{"type", "rename"}, {"name", "Player 1"}});
  account("player1");
  EXPECT_EQ(early.ok(just("profile"))["player"],
            Json({{"id", early.id}, {"name", "guest-" + early.id.substr(0, 4)}}));
  EXPECT_EQ(early.outcome({{"type", "rename"}, {"name", "PLAYER1"}}), "name_taken");
  EXPECT_EQ(device().outcome({{"type", "hello"}, {"name", "play\u200Ber1"}}), "name_taken");
}

TEST_F(Accounts, ADeletedAccountsNameDoesNotGoBackToAGuestWhoHadItFirst) {
  Client& early = connect();
  early.ok({{"type", "rename"}, {"name", "Unmistakable"}});
  account("Unmistakable").ok({{"type", "delete_account"}, {"password", password}});

  EXPECT_EQ(early.ok(just("profile"))["player"]["name"], "guest-" + early.id.substr(0, 4));
  auto file = store.file();
  EXPECT_FALSE(
      file.query("SELECT 1 FROM players WHERE name || name_key LIKE '%Unmistakable%'").step());
}

TEST_F(Accounts, NobodyUsesUpTheirNeighboursShareOfPasswords) {
  limits = {.passwords = {3, 1h}};
  boot();
  account("player1");
  Client& pest = account("player2");
  for (int i = 0; i < 5; ++i) {
    EXPECT_EQ(device("127.0.0.1").outcome(login("nobody")), "unauthorized");
    EXPECT_EQ(pest.outcome(login("player2")), i < 2 ? "ok" : "rate_limited");
  }

  EXPECT_EQ(connect().outcome(login("player1")), "ok");
  EXPECT_EQ(device("127.0.0.1").outcome(login("player1")), "ok");
}

TEST_F(Accounts, NobodyIsNamedAfterAnothersIdWhichWouldDrawTheirBan) {
  const std::string victim = connect().id;
  EXPECT_EQ(connect().outcome(registration(victim.c_str())), "name_taken");
}

TEST_F(Accounts, LoggingInLaterDropsWhatTheConnectionSawAsAnotherPlayer) {
  account("player1");
  start({{"mode", "duel"}}, "match3");
  EXPECT_EQ(black->outcome(login("player1", "wrong")), "unauthorized");
  EXPECT_EQ(black->outcome({{"type", "hint"}, {"match", match}}), "ok");
  black->ok(login("player1"));
  black->heard.clear();
  white->act(match, just("resign"));
  EXPECT_THAT(black->heard, ::testing::IsEmpty());
  EXPECT_EQ(black->outcome({{"type", "hint"}, {"match", match}}), "not_seated");
}

TEST_F(Accounts, LoggingOutEndsThatTokenInEveryTabAndNoOther) {
  Client& tab = account("player1");
  Client& other_tab = connect(tab.token);
  Client& phone = logged_in("player1");
  tab.ok(just("logout"));
  EXPECT_EQ(why_signed_out(tab), nullptr);
  EXPECT_EQ(why_signed_out(other_tab), "logout");
  EXPECT_EQ(tab.outcome(just("profile")), "unauthorized");
  EXPECT_EQ(other_tab.outcome(just("profile")), "unauthorized");
  EXPECT_EQ(hello(tab.token), "unauthorized");
  EXPECT_EQ(phone.outcome(just("profile")), "ok");

  tab.ok(login("player1"));
  tab.ok({{"type", "logout"}, {"everywhere", true}});
  EXPECT_EQ(why_signed_out(phone), "logout");
  EXPECT_EQ(gauges().players, 0);
}

TEST_F(Accounts, ANewPasswordEndsEveryOtherTokenEvenIfTheStoreFaltersJustThen) {
  Client& owner = account("player1");
  Client& thief = logged_in("player1");
  Json change{{"type", "set_password"}, {"password", "wrong"}, {"new_password", "a better one"}};
  EXPECT_EQ(owner.outcome(change), "unauthorized");
  change["password"] = password;
  writer->paused = true;
  owner.ask(change);
  store.reads_fail = true;
  writer->paused = false;
  settle();
  store.reads_fail = false;
  pass(1s);
  EXPECT_EQ(why_signed_out(thief), "password");
  EXPECT_EQ(owner.outcome(just("profile")), "ok");
  EXPECT_EQ(device().outcome(login("player1")), "unauthorized");
  EXPECT_EQ(device().outcome(login("player1", "a better one")), "ok");
}

TEST_F(Accounts, DeletingForfeitsOpenMatchesAndLeavesTheNameNowhere) {
  Client& leaver = account("Unmistakable");
  seat(leaver, account("player2"), {{"rated", true}});
  play("h8 h9");
  leaver.ok({{"type", "chat"}, {"match", match}, {"text", "Unmistakable here"}});
  Client& tab = connect(leaver.token);
  EXPECT_EQ(leaver.outcome(just("delete_account")), "unauthorized");
  leaver.ok({{"type", "delete_account"}, {"password", password}});

  EXPECT_EQ(why_signed_out(tab), "deleted");
  EXPECT_EQ(white->state[match]["result"], json(R"({"winner":1,"reason":"resigned"})"));
  EXPECT_EQ(white->ok(just("history"))["matches"][0]["seats"][0]["player"],
            Json({{"id", leaver.id}, {"name", ""}, {"deleted", true}}));
  EXPECT_EQ(store::ratings_of(store.reader(), leaver.id).size(), 0);
  auto file = store.file();
  EXPECT_FALSE(
      file.query("SELECT 1 FROM (SELECT body AS text FROM entries UNION SELECT summary FROM"
                 " results UNION SELECT text FROM chat UNION SELECT name || name_key FROM"
                 " players) WHERE text LIKE '%Unmistakable%'")
          .step());
}

TEST_F(Accounts, GuessesAreThrottledWithoutLockingTheOwnerOut) {
  limits = {.guesses = {2, 1min}, .all_guesses = {5, 1min}};
  boot();
  account("player1");
  for (int i = 0; i < 9; ++i) EXPECT_EQ(device("192.0.2.1").outcome(login("player1")), "ok");
  for (const char* address : {"192.0.2.2", "192.0.2.2", "192.0.2.3", "192.0.2.3"}) {
    EXPECT_EQ(device(address).outcome(login("player1", "guess")), "unauthorized");
  }
  EXPECT_EQ(device("192.0.2.2").ask(login("player1"))["retry_after_ms"], 60'000);
  EXPECT_EQ(device("192.0.2.1").outcome(login("player1")), "ok");
  device("192.0.2.4").ask(login("player1", "guess"));
  EXPECT_EQ(device("192.0.2.5").outcome(login("player1", "guess")), "rate_limited");
}

TEST_F(Accounts, ANeighboursGuessesHoldUpOnlyNewDevicesAtThatAddress) {
  limits = {};
  boot();
  Client& owner = account("player1");
  const std::string regular = connect().token;
  pass(24h);
  const auto guesses_of = [](Client& client) {
    int made = 0;
    while (made < 99 && client.outcome(login("player1", "guess")) == "unauthorized") ++made;
    return made;
  };
  EXPECT_EQ(guesses_of(connect()), 10);
  EXPECT_EQ(connect().outcome(login("player1")), "ok");
  int more = 0;
  for (int guests = 0; guests < 5; ++guests) more += guesses_of(connect());
  EXPECT_EQ(more, 20);

  Json from_terminal = login("player1");
  EXPECT_EQ(device("127.0.0.1").outcome(from_terminal), "rate_limited");
  from_terminal["token"] = regular;
  EXPECT_EQ(device("127.0.0.1").outcome(from_terminal), "ok");
  EXPECT_EQ(connect(regular).outcome(login("player1")), "ok");
  EXPECT_EQ(device("192.0.2.1").outcome(login("player1")), "ok");
  EXPECT_EQ(guesses_of(owner), 10);
  crash();
  EXPECT_EQ(guesses_of(connect()), 0);
}

TEST_F(Accounts, PlayGoesOnWhilePasswordsWaitAndTheirQueueIsBounded) {
  limits.hash_queue = 1;
  boot();
  start();
  worker->paused = true;
  EXPECT_EQ(connect().outcome(registration("player1")), "");
  EXPECT_EQ(connect().outcome(registration("player2")), "unavailable");
  play("h8 h9");
}

TEST_F(Accounts, AClassOfThirtyBehindOneAddressMeetsNoLimit) {
  limits = {};
  boot();
  for (int i = 0; i < 30; ++i) {
    const std::string name = "player" + std::to_string(i);
    Client& pupil = account(name);
    pupil.ok(login(name.c_str()));
    pupil.look("lobby");
    for (const char* query : {"levels", "profile", "history"}) pupil.ok(just(query));
    for (int game = 0; game < 5; ++game) pupil.ok({{"type", "create"}, {"game", "match3"}});
    pupil.ok({{"type", "seek"}, {"game", "gomoku"}, {"rated", true}, {"quick", true}});
  }
  for (const Client& pupil : clients) EXPECT_EQ(pupil.pushes("paired").size(), 1);

  seat(clients.front(), clients.back(), Json::object());
  play("h8 h9");
  black->act(match, just("resign"));
  for (int round = 0; round < 3; ++round) {
    worker->paused = true;
    for (Client& pupil : clients) pupil.ask({{"type", "analyze"}, {"match", match}});
    worker->paused = false;
    settle();
    for (const Client& pupil : clients) EXPECT_EQ(pupil.reply["type"], "ok");
  }
}

}  // namespace
}  // namespace inarow::host
