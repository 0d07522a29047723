#include "server/store/features/players.hpp"
#include "tests/server/host/rig.hpp"

// Names that imitate, and passcodes.
namespace inarow::host {
namespace {

class Identities : public Rig {
 protected:
  // The one answer that `hello`, `rename` and `register` all give.
  std::string try_name(const std::string& name) {
    std::string outcome = clients.emplace_back(*this).outcome({{"type", "hello"}, {"name", name}});
    EXPECT_EQ(connect().outcome({{"type", "rename"}, {"name", name}}), outcome);
    EXPECT_EQ(connect().outcome({{"type", "register"}, {"name", name}, {"password", password}}),
              outcome);
    return outcome;
  }
  void lock_a_match() {
    black = &connect();
    white = &connect();
    match =
        black
            ->ok(json(
                R"({"type":"create","game":"gomoku","seat":0,"passcode":"sesame","public":true})"))
            .value("match", "");
    white->ok({{"type", "join"}, {"match", match}, {"passcode", "sesame"}});
  }
  static std::string watch(Client& viewer, const std::string& id, const Json& passcode = {}) {
    return viewer.outcome({{"type", "watch"}, {"topic", id}, {"passcode", passcode}});
  }
};

TEST_F(Identities, ANameMayNotImitateAnAccountTheStaffOrABot) {
  account("champion");
  EXPECT_EQ(try_name("\u0441hampion"), "name_taken");
  EXPECT_EQ(try_name("Moderator"), "name_reserved");
  EXPECT_EQ(try_name("Bot 3"), "name_reserved");
  EXPECT_EQ(try_name("чемпион"), "ok");
}

TEST_F(Identities, OfTwoLookAlikesRegisteredAtOnceOneIsRefused) {
  const std::array rivals{&connect(), &connect()};
  rivals[0]->send({{"type", "register"}, {"name", "champion"}, {"password", password}});
  rivals[1]->send({{"type", "register"}, {"name", "champi0n"}, {"password", password}});
  settle();
  EXPECT_NE(rivals[0]->reply["type"], rivals[1]->reply["type"]);
}

TEST_F(Identities, ADeletedNameIsHeldForThirtyDays) {
  account("champion").ok({{"type", "delete_account"}, {"password", password}});
  EXPECT_FALSE(store.file().query("SELECT 1 FROM name_skeletons WHERE player IS NOT NULL").step());
  pass(30 * 24h - 1ms);
  EXPECT_EQ(try_name("Champion"), "name_taken");
  EXPECT_EQ(try_name("\u0441hampion"), "name_taken");
  pass(1ms);
  EXPECT_EQ(try_name("champion"), "ok");
}

TEST_F(Identities, OlderAccountsKeepTheirNamesWhateverTheyLookLikeAndAreProtected) {
  const std::array names{"champion", "champi0n", "admin"};
  for (const std::string name : names) {
    const std::string hash = accounts::hash_password(password, {1, 8192});
    static_cast<void>(store.commit(
        std::array{store::Transaction{store::NameGuest{connect().id, name, name, hash}}}));
  }
  crash();
  for (const char* name : names) {
    clients.emplace_back(*this).ok({{"type", "login"}, {"name", name}, {"password", password}});
  }
  EXPECT_EQ(try_name("\u0441hampion"), "name_taken");
}

TEST_F(Identities, APasscodeCoversWatchingChatAndTheRematch) {
  lock_a_match();
  Client& stranger = connect();
  EXPECT_EQ(stranger.look("lobby")["games"], Json::object());
  EXPECT_EQ(watch(stranger, match), "passcode");
  EXPECT_EQ(stranger.reply["code"], "unauthorized");
  EXPECT_EQ(watch(stranger, match, "wrong"), "passcode");
  EXPECT_EQ(stranger.outcome({{"type", "chat"}, {"match", match}, {"text", "hi"}}), "not_watching");
  play("h8");
  EXPECT_FALSE(stranger.state.contains(match));
  EXPECT_EQ(watch(connect(white->token), match), "ok");

  for (int game = 0; game < 2; ++game) {
    black->act(match, just("resign"));
    black->act(match, offer("rematch"));
    white->act(match, offer("rematch"));
    match = state()["rematch"].get<std::string>();
    black->look(match);
    EXPECT_EQ(watch(stranger, match), "passcode");
    EXPECT_EQ(watch(stranger, match, "sesame"), "ok");
  }
}

TEST_F(Identities, OnlyWrongPasscodesAreThrottledAlsoOnceTheMatchHasLeftMemory) {
  lock_a_match();
  for (int pupil = 0; pupil < 30; ++pupil) {
    EXPECT_EQ(watch(connect(), match, "sesame"), "ok");
    clients.back().close();
  }
  black->act(match, just("abort"));
  black->close();
  white->close();
  Client& guesser = connect();
  for (int guess = 0; guess < limits.passcodes.burst; ++guess)
    EXPECT_EQ(watch(guesser, match, "wrong"), "passcode");
  EXPECT_EQ(watch(guesser, match, "sesame"), "rate_limited");
  EXPECT_EQ(watch(greet(clients.emplace_back(*this, "10.0.0.2"), ""), match, "sesame"), "ok");
}

}  // namespace
}  // namespace inarow::host
