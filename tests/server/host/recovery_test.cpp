// Recovery codes, and a guest's move into an account.

#include <gmock/gmock.h>

#include <boost/algorithm/string.hpp>

#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::SizeIs;

class Recovery : public Rig {
 protected:
  static Json recover(const Json& code) {
    return {
        {"type", "recover"}, {"name", "player1"}, {"code", code}, {"password", "a new password"}};
  }
  Client& stranger() { return clients.emplace_back(*this); }
  static Json merge(const Client& guest) {
    return {{"type", "merge_guest"}, {"token", guest.token}};
  }
};

TEST_F(Recovery, ACodeWorksOnceAsPeopleTypeItAndSignsOthersOut) {
  Client& lost = account("player1");
  const auto code = lost.reply["recovery_code"].get<std::string>();
  EXPECT_EQ(stranger().outcome(recover("0000-0000-0000-0000-0000")), "unauthorized");
  EXPECT_EQ(stranger().outcome(recover("")), "unauthorized");
  std::string typed = " " + boost::to_upper_copy(code) + "\n";
  for (const auto& [from, to] : {std::pair("-", "\u3000"), {"0", "O"}, {"1", "l"}})
    boost::replace_all(typed, from, to);
  const Json reply = stranger().ok(recover(typed));
  EXPECT_EQ(reply["player"]["id"], lost.id);
  EXPECT_THAT(lost.pushes("signed_out"), SizeIs(1));
  EXPECT_EQ(stranger().outcome(recover(code)), "unauthorized");
  stranger().ok({{"type", "login"}, {"name", "player1"}, {"password", "a new password"}});
  clients.back().ok(recover(reply["recovery_code"]));
  clients.back().ok(just("profile"));
}

TEST_F(Recovery, OfTwoWhoSpendACodeAtOnceOneWins) {
  const Json code = account("player1").reply["recovery_code"];
  const std::array racers{&stranger(), &stranger()};
  writer->paused = true;
  for (Client* racer : racers) racer->ask(recover(code));
  writer->paused = false;
  settle();
  EXPECT_EQ(racers[0]->reply["type"], "ok");
  EXPECT_EQ(racers[1]->reply["code"], "unauthorized");
}

TEST_F(Recovery, ANewCodeReplacesTheLast) {
  Client& player = account("player1");
  const Json first = player.reply["recovery_code"];
  EXPECT_EQ(player.outcome({{"type", "new_recovery_code"}, {"password", "wrong"}}), "unauthorized");
  const Json second =
      player.ok({{"type", "new_recovery_code"}, {"password", password}})["recovery_code"];
  EXPECT_EQ(stranger().outcome(recover(first)), "unauthorized");
  const Json third = admin("reset_password", {{"player", "player1"}})["code"];
  EXPECT_EQ(stranger().outcome(recover(second)), "unauthorized");
  admin("ban", {{"player", "player1"}});
  EXPECT_EQ(stranger().outcome(recover(third)), "banned");
  admin("unban", {{"player", "player1"}});
  stranger().ok(recover(third));
  EXPECT_EQ(admin("reset_password", {{"player", connect().id}})["reason"], "account_needed");
}

TEST_F(Recovery, AGuestBringsFinishedAndUnfinishedMatchesAlong) {
  Client& owner = account("player1");
  owner.look("me");
  Client& guest = connect();
  Client& rival = connect();
  seat(guest, rival, Json::object());
  play("h8 h9");
  rival.act(match, just("resign"));
  const std::string won = match;
  seat(guest, owner, Json::object());
  play("h8 h9");
  const std::string between = match;
  seat(guest, rival, Json::object());
  play("h8 h9");

  EXPECT_EQ(rival.outcome(merge(guest)), "account_needed");
  EXPECT_EQ(owner.outcome(merge(account("player2"))), "not_found");
  EXPECT_EQ(owner.ok(merge(guest))["matches"], 3);
  EXPECT_EQ(owner.outcome(merge(guest)), "not_found");
  EXPECT_THAT(guest.pushes("signed_out"), SizeIs(1));
  EXPECT_EQ(rival.state[match]["seats"][0]["player"]["name"], "player1");
  EXPECT_EQ(owner.state["me"]["matches"][match]["your_turn"], true);
  EXPECT_EQ(owner.act(match, "i8"), "ok");
  EXPECT_EQ(owner.state[between]["result"]["winner"], 1);
  EXPECT_EQ(owner.ok(just("history"))["matches"][1]["match"], won);
  expect_verified(won);
}

TEST_F(Recovery, AGuestBringsScoresOnLevelsButNoDaily) {
  Client& guest = connect();
  for (const char* options : {R"({"level":1})", R"({"mode":"daily"})"}) {
    match = guest.ok({{"type", "create"}, {"game", "match3"}, {"options", json(options)}})["match"]
                .get<std::string>();
    while (guest.state[match]["status"] == "playing") guest.swap(match);
  }
  const Json levels = guest.ok(just("levels"))["levels"];
  Client& owner = account("player1");
  owner.ok(merge(guest));
  EXPECT_EQ(owner.ok(just("levels"))["levels"], levels);
  EXPECT_EQ(owner.ok({{"type", "leaderboard"}, {"board", "level"}, {"level", 1}})["own"]["rank"],
            1);
  EXPECT_EQ(owner.ok({{"type", "leaderboard"}, {"board", "daily"}})["own"], nullptr);
}

}  // namespace
}  // namespace inarow::host
