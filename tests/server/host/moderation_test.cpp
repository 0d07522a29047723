// Reports, roles, sanctions and private servers.
#include <gmock/gmock.h>

#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using std::chrono::days;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Moderation : public Rig {
 protected:
  Client& moderator(const std::string& name = "player9") {
    Client& client = account(name);
    admin("promote", {{"player", name}});
    return client;
  }
  Client& stranger(const std::string& address = "127.0.0.1") {
    return clients.emplace_back(*this, address);
  }
  static Json order(std::string_view command, Json fields = Json::object()) {
    fields.update({{"type", "admin"}, {"command", command}});
    return fields;
  }
  static Json report(const Client& player, Json fields = Json::object()) {
    fields.update({{"type", "report"}, {"player", player.id}, {"reason", "abuse"}});
    return fields;
  }
  static Json login(const char* name) {
    return {{"type", "login"}, {"name", name}, {"password", password}};
  }
  [[nodiscard]] Json chat(const char* text) const {
    return {{"type", "chat"}, {"match", match}, {"text", text}};
  }
  Json cases() { return admin("cases", Json::object())["cases"]; }
};

TEST_F(Moderation, AReportKeepsItsEvidenceFor90DaysThoughThePlayerLeaves) {
  Client& abuser = account("abuser");
  seat(abuser, connect(), Json::object());
  play("h8 h9");
  abuser.ok(chat("<b>rude</b>"));
  const Json id = white->ok(report(abuser, {{"match", match}, {"text", "Look"}}))["case"];
  abuser.ok({{"type", "delete_account"}, {"password", password}});
  pass(days{90} - 1s);

  const Json found = admin("case", {{"case", id}});
  EXPECT_EQ(found["cases"][0]["player"]["name"], "abuser");
  EXPECT_EQ(found["cases"][0]["deleted"], true);
  const Json& evidence = found["evidence"][0];
  EXPECT_EQ(evidence["chat"][0]["text"], "<b>rude</b>");
  EXPECT_EQ(evidence["state"]["position"]["moves"], json(R"(["h8","h9"])"));
  EXPECT_EQ(evidence["reporter"]["id"], white->id);
  pass(1s);
  EXPECT_EQ(admin("case", {{"case", id}})["code"], "not_found");
  EXPECT_FALSE(store.file().query("SELECT 1 FROM evidence").step());
}

TEST_F(Moderation, ReportsJoinOneOpenCaseAndARetryAddsNothing) {
  start();
  const Json id = white->ok(report(*black))["case"];
  EXPECT_EQ(white->ok(report(*black))["case"], id);
  EXPECT_EQ(connect().ok(report(*black))["case"], id);
  EXPECT_EQ(cases()[0]["reports"], 2);
  EXPECT_EQ(white->outcome(report(*white)), "own_report");
  EXPECT_EQ(white->outcome(report(connect(), {{"match", match}})), "not_in_match");
  EXPECT_EQ(white->outcome(report(*black, {{"match", "none"}})), "not_found");

  for (int sent = 0; sent < 2; ++sent) EXPECT_EQ(admin("resolve", {{"case", id}})["type"], "ok");
  EXPECT_THAT(cases(), IsEmpty());
  EXPECT_EQ(admin("cases", {{"closed", true}})["cases"][0]["case"], id);
  EXPECT_NE(white->ok(report(*black))["case"], id);
}

TEST_F(Moderation, ReportsHaveARate) {
  limits.rates = true;
  boot();
  start();
  for (int sent = 0; sent < limits.reports.burst; ++sent) white->ok(report(*black));
  EXPECT_EQ(white->outcome(report(*black)), "rate_limited");
}

TEST_F(Moderation, NoCommandIsOpenToAnybodyButAModerator) {
  start();
  const Json id = white->ok(report(*black))["case"];
  Client& demoted = moderator("player1");
  admin("demote", {{"player", "player1"}});
  Client& banned = moderator("player2");
  admin("ban", {{"player", "player2"}});
  const Json acts = admin("audit", Json::object())["acts"];
  for (Client* client : {black, &account("player3"), &demoted, &banned, &stranger()}) {
    for (const std::string_view command : wire::admin_command_names.all) {
      const Json fields{{"player", white->id}, {"match", match},  {"case", id},
                        {"name", "player"},    {"message", "Hi"}, {"moderator", true}};
      EXPECT_EQ(client->outcome(order(command, fields)), "not_moderator") << command;
    }
  }
  EXPECT_EQ(admin("audit", Json::object())["acts"], acts);
}

TEST_F(Moderation, AModeratorHasNoPowerOverModeratorsOrTheirOwnCase) {
  Client& one = moderator("player1");
  moderator("player2");
  Client& player = account("player3");
  EXPECT_EQ(one.look("me")["moderator"], true);
  for (const char* command : {"ban", "unmute", "reset_password", "rename", "demote"}) {
    for (const char* name : {"player1", "player2"})
      EXPECT_EQ(one.outcome(order(command, {{"player", name}})), "token_needed");
  }
  EXPECT_EQ(one.outcome(order("promote", {{"player", "player3"}})), "token_needed");
  EXPECT_EQ(admin("promote", {{"player", connect().id}})["reason"], "account_needed");

  const Json id = player.ok(report(one))["case"];
  EXPECT_THAT(one.ok(order("cases"))["cases"], IsEmpty());
  EXPECT_THAT(one.ok(order("player", {{"player", "player1"}}))["cases"], IsEmpty());
  for (const char* command : {"case", "resolve"})
    EXPECT_EQ(one.outcome(order(command, {{"case", id}})), "not_found");
  EXPECT_EQ(moderator("player4").outcome(order("resolve", {{"case", id}})), "token_needed");
  admin("resolve", {{"case", id}, {"reason", "player3 was wrong"}});
  EXPECT_FALSE(one.ok(order("audit"))["acts"][0].contains("reason"));
}

TEST_F(Moderation, AModeratorCanNeitherEndNorRefundTheirOwnGame) {
  seat(account("player1"), moderator(), {{"rated", true}});
  play("h8 h9");
  EXPECT_EQ(white->outcome(order("end", {{"match", match}})), "token_needed");
  white->act(match, just("resign"));
  const Json ban{{"player", "player1"}, {"refund", true}, {"key", "the same"}};
  EXPECT_EQ(white->ok(order("ban", ban))["refunded"], 0);
  EXPECT_EQ(admin("ban", ban)["refunded"], 1);
}

TEST_F(Moderation, ACodeThatAModeratorIssuedIsNoLastingWayIn) {
  Client& acting = moderator();
  Client& player = account("player1");
  const auto outcome_after = [&](const std::function<void()>& meanwhile) {
    const Json code = acting.ok(order("reset_password", {{"player", "player1"}}))["code"];
    meanwhile();
    return stranger().outcome(
        {{"type", "recover"}, {"name", "player1"}, {"code", code}, {"password", password}});
  };
  const Json change{{"type", "set_password"}, {"password", password}, {"new_password", password}};
  EXPECT_EQ(outcome_after([&] { pass(days{7}); }), "unauthorized");
  EXPECT_EQ(outcome_after([&] { player.ok(change); }), "unauthorized");
  EXPECT_EQ(player.look("me")["notices"].front()["kind"], "recovery_code");
  EXPECT_EQ(outcome_after([&] { pass(days{7} - 1s); }), "ok");
  EXPECT_EQ(outcome_after([&] { admin("promote", {{"player", "player1"}}); }), "unauthorized");
}

TEST_F(Moderation, AGuestShedsNoMuteBlockOrCaseByMovingIntoAnAccount) {
  start();
  Client& guest = *black;
  white->ok({{"type", "block"}, {"player", guest.id}});
  white->ok(report(guest));
  admin("mute", {{"player", guest.id}, {"duration_ms", 1000}});
  Client& owner = account("player1");
  owner.ok({{"type", "merge_guest"}, {"token", guest.token}});
  owner.look(match);
  EXPECT_EQ(owner.outcome(chat("Hi")), "muted");
  pass(1s);
  owner.ok(chat("Hi"));
  EXPECT_THAT(white->chat, IsEmpty());
  EXPECT_EQ(cases()[0]["player"]["id"], owner.id);
}

TEST_F(Moderation, EveryActIsInTheAuditLogOnceAndNoCodeIs) {
  Client& acting = moderator();
  seat(account("player1"), connect(), Json::object());
  const Json id = white->ok(report(*black))["case"];
  std::vector<std::string> done{"promote"};
  for (const char* command :
       {"end", "notice", "resolve", "warn", "mute", "unmute", "rename", "ban", "unban"}) {
    const Json request = order(command, {{"player", black->id},
                                         {"match", match},
                                         {"case", id},
                                         {"message", "Hi"},
                                         {"reason", "why"},
                                         {"key", command}});
    for (int sent = 0; sent < 2; ++sent) acting.ok(request);
    done.insert(done.begin(), command);
  }
  const auto code = acting.ok(order("reset_password", {{"player", black->id}})).value("code", "");
  done.insert(done.begin(), "reset_password");
  black = white = nullptr;
  crash();

  const Json acts = admin("audit", Json::object())["acts"];
  std::vector<std::string> logged;
  for (const Json& act : acts) logged.push_back(act.value("command", ""));
  EXPECT_EQ(logged, done);
  EXPECT_EQ(acts[1]["moderator"]["name"], "player9");
  EXPECT_EQ(acts[1]["reason"], "why");
  EXPECT_EQ(acts.back()["moderator"], nullptr);
  EXPECT_EQ(to_text(acts).find(code), std::string::npos);
}

TEST_F(Moderation, AWarningReachesEveryDeviceAndStaysUntilItIsDismissed) {
  Client& phone = connect();
  phone.look("me");
  admin("warn", {{"player", phone.id}, {"message", "Be kind"}, {"reason", "private"}});
  Client& laptop = connect(phone.token);
  laptop.ok(just("dismiss"));
  const Json notices = laptop.look("me")["notices"];
  EXPECT_EQ(phone.state["me"]["notices"], notices);
  EXPECT_EQ(notices.front(), json(R"({"kind":"warning","message":"Be kind","at":1798200000000})"));
  laptop.ok({{"type", "dismiss"}, {"notice", notices.begin().key()}});
  EXPECT_THAT(phone.state["me"]["notices"], IsEmpty());
}

TEST_F(Moderation, TimedSanctionsEndByThemselvesUnlessTheyAreMadeLasting) {
  start();
  account("player1");
  account("player2");
  admin("mute", {{"player", black->id}, {"duration_ms", 60'000}});
  for (const char* name : {"player1", "player2"})
    admin("ban", {{"player", name}, {"duration_ms", 60'000}});
  admin("ban", {{"player", "player2"}});
  crash(59s);
  pass(0s);
  EXPECT_EQ(black->outcome(chat("Hi")), "muted");
  EXPECT_THAT(stranger().ask(login("player1")).value("message", ""),
              HasSubstr("ends on 2026-12-25 at 12:01 UTC."));
  EXPECT_EQ(clients.back().reply["until"], 1'798'200'060'000);
  pass(1s);
  black->ok(chat("Hi"));
  stranger().ok(login("player1"));
  EXPECT_EQ(stranger().outcome(login("player2")), "banned");
}

TEST_F(Moderation, ABanOfAnAddressStopsOnlyNewPlayersThereAndOnlyForAWhile) {
  Client& abuser = greet(stranger("192.0.2.1"), "");
  const std::string classmate = greet(stranger("192.0.2.7"), "").token;
  greet(stranger("192.0.2.7"), abuser.token).close();
  connect().ok(report(abuser));
  abuser.ok(just("delete_account"));
  const Json ban{{"player", abuser.id}, {"address_ms", 60'000}};
  EXPECT_EQ(admin("ban", ban)["address_banned"], true);
  EXPECT_EQ(stranger("192.0.2.7").outcome(just("hello")), "address_banned");
  greet(stranger("192.0.2.7"), classmate);
  greet(stranger("192.0.2.1"), "");
  pass(60s);
  greet(stranger("192.0.2.7"), "");

  admin("ban", ban);
  admin("unban", {{"player", abuser.id}});
  Client& unreported = greet(stranger("192.0.2.7"), "");
  unreported.ok(just("delete_account"));
  EXPECT_EQ(admin("ban", {{"player", unreported.id}, {"address_ms", 1}})["address_banned"], false);
}

TEST_F(Moderation, ARenameShowsAtOnceAndLocksNobodyOut) {
  seat(account("Rude"), connect(), Json::object());
  EXPECT_EQ(admin("rename", {{"player", "Rude"}, {"name", "admin"}})["reason"], "name_reserved");
  const auto name = admin("rename", {{"player", "Rude"}})["player"].value("name", "");
  EXPECT_EQ(name, "player-" + black->id.substr(0, 8));
  EXPECT_EQ(white->state[match]["seats"][0]["player"]["name"], name);
  EXPECT_EQ(black->act(match, "h8"), "ok");
  admin("rename", {{"player", name}, {"name", "Polite"}});
  for (const char* known_as : {"rude", "Polite"})
    EXPECT_EQ(stranger().ok(login(known_as))["player"]["name"], "Polite");
  EXPECT_EQ(white->outcome({{"type", "rename"}, {"name", "Rude"}}), "name_taken");

  white->ok({{"type", "rename"}, {"name", "Polly"}});
  EXPECT_THAT(admin("players", {{"name", "pol"}})["players"], SizeIs(2));
  EXPECT_EQ(admin("rename", {{"player", white->id}})["player"]["name"],
            "guest-" + white->id.substr(0, 4));
  EXPECT_EQ(white->outcome({{"type", "rename"}, {"name", "Polly"}}), "name_taken");
  EXPECT_EQ(admin("rename", {{"player", "Polite"}, {"name", "Rude"}})["player"]["name"], "Rude");
}

TEST_F(Moderation, APrivateServerNeedsItsCodeAndAnAccountAndHasNoChat) {
  limits.invitation_code = "Maple Street 7";
  limits.guests_play = limits.chat_is_on = false;
  boot();
  const auto hello = [](const char* code) { return Json{{"type", "hello"}, {"invitation", code}}; };
  for (const char* wrong : {"", "Maple Street 8"})
    EXPECT_EQ(stranger().outcome(hello(wrong)), "invitation_needed");
  Client& pupil = stranger();
  const Json welcome = pupil.ok(hello("maplestreet7 "));
  EXPECT_EQ(welcome["guests"], false);
  EXPECT_EQ(welcome["chat"], false);
  Client& tab = connect(welcome.value("token", ""));
  tab.look("me");
  const Json create{{"type", "create"}, {"game", "gomoku"}};
  for (const Json& request : {create, just("profile"), Json{{"type", "watch"}, {"topic", "lobby"}}})
    EXPECT_EQ(tab.outcome(request), "account_needed");
  pupil.ok({{"type", "register"}, {"name", "player1"}, {"password", password}});
  match = tab.ok(create).value("match", "");
  EXPECT_EQ(tab.outcome(chat("Hi")), "chat_off");
  stranger().ok(login("player1"));

  tab.ok(just("logout"));
  tab.ok(hello("Maple Street 7"));
  EXPECT_EQ(tab.outcome(create), "account_needed");
  Client& guesser = stranger("192.0.2.1");
  for (int guess = 0; guess < limits.passcodes.burst; ++guess) guesser.ask(hello("wrong"));
  EXPECT_EQ(guesser.outcome(hello("Maple Street 7")), "rate_limited");
}

}  // namespace
}  // namespace inarow::host
