#include <gtest/gtest.h>

#include "client-cli/connection/fairness.hpp"
#include "common/core/digest.hpp"
#include "tests/client-cli/fake_network.hpp"

namespace inarow::client {
namespace {

using namespace std::chrono_literals;

Json snapshot(int seq, int count) {
  return {{"type", "snapshot"}, {"topic", "M"}, {"seq", seq}, {"state", {{"count", count}}}};
}

Json patch(int seq, int count, std::string_view path = "/count") {
  const Json op{{"op", "replace"}, {"path", path}, {"value", count}};
  return {{"type", "patch"}, {"topic", "M"}, {"seq", seq}, {"ops", Json::array({op})}};
}

Json heartbeat(int seq) { return {{"type", "heartbeat"}, {"topics", {{"M", seq}}}}; }

class Seated : public testing::Test, public Session::Observer {
 protected:
  Seated() {
    session.observe(this);
    network.open();
    network.welcome();
    session.request({{"type", "join"}, {"match", "M"}}, {});
    network.push(snapshot(5, 0));
    network.ok();
  }

  void dropped(const std::string& topic, const Refused& why) override { lost = topic + why.code; }

  void act() {
    session.request({{"type", "act"}, {"match", "M"}, {"action", {{"type", "pass"}}}},
                    [this](const Reply& reply) { replies.push_back(reply); });
  }

  void reconnect() {
    network.pass_until_dialled();
    network.open();
    network.welcome();
  }

  [[nodiscard]] const Json& count() const { return session.topic("M")->replica.state()["count"]; }
  [[nodiscard]] std::size_t sent(std::string_view type) const {
    return std::ranges::count_if(network.sent,
                                 [&](const Json& json) { return json["type"] == type; });
  }

  FakeNetwork network;
  Session session{network, settings_with()};
  std::vector<Reply> replies;
  std::string lost;
};

TEST_F(Seated, PatchesBringTheMirrorOnAndARepeatedOneDoesNothing) {
  network.push(patch(6, 1));
  network.push(patch(7, 2));
  network.push(patch(6, 1));
  EXPECT_EQ(count(), 2);
  EXPECT_EQ(sent("watch"), 0U);
}

TEST_F(Seated, ARequestThatIsUnsafeToRepeatIsSentOnce) {
  for (const auto* type : {"advance_clock", "admin", "register", "set_password", "unheard_of"}) {
    session.request({{"type", type}}, [this](const Reply& reply) { replies.push_back(reply); });
    network.drop();
    EXPECT_EQ(replies.at(0).error().code, "interrupted");
    reconnect();
    EXPECT_EQ(sent(type), 0U);
    replies.clear();
  }
}

TEST_F(Seated, AnUnsafeRequestThatWasNeverSentWaitsForTheConnection) {
  network.drop();
  session.request({{"type", "advance_clock"}}, {});
  network.pass_until_dialled();
  network.drop();
  reconnect();
  EXPECT_EQ(sent("advance_clock"), 1U);
}

TEST_F(Seated, AnUnsafeRequestIsNotRepeatedAfterUnavailableNorAPasswordAfterALimit) {
  const auto keep = [this](const Reply& reply) { replies.push_back(reply); };
  session.request({{"type", "admin"}}, keep);
  network.refuse("unavailable", {{"retryable", true}});
  session.request({{"type", "register"}, {"password", "12345678"}}, keep);
  network.refuse("rate_limited", {{"retryable", true}});
  EXPECT_EQ(replies.size(), 2U);
}

TEST_F(Seated, ARestartIsCalledOneUntilTheServerIsBack) {
  network.drop(restart_cause);
  network.pass_until_dialled();
  network.drop("Connection refused");
  EXPECT_EQ(session.outage()->kind, Outage::Kind::restarting);
  reconnect();
  EXPECT_EQ(sent("join"), 1U);
}

TEST_F(Seated, ABadCertificateIsFinal) {
  act();
  network.drop();
  network.pass_until_dialled();
  network.distrust();
  network.pass(10s);
  EXPECT_EQ(network.dials, 2);
  EXPECT_EQ(replies.size(), 1U);
}

TEST_F(Seated, BeingSignedOutIsFinal) {
  network.push({{"type", "signed_out"}, {"reason", "password"}});
  network.pass(10s);
  EXPECT_EQ(network.dials, 1);
  EXPECT_EQ(session.outage()->detail, "password");
}

TEST_F(Seated, ABanIsFinalAndMakesNoNewGuest) {
  network.drop();
  network.pass_until_dialled();
  network.open();
  network.refuse("forbidden", {{"reason", "banned"}});
  network.pass(10s);
  EXPECT_EQ(network.dials, 2);
  EXPECT_EQ(sent("hello"), 1U);
}

TEST(Greeting, ANameThatIsTakenIsLeftOut) {
  FakeNetwork network;
  auto settings = settings_with();
  settings.name = "player1";
  const Session session(network, settings);
  network.open();
  network.refuse("forbidden", {{"reason", "name_taken"}});
  EXPECT_FALSE(network.sent.back().contains("name"));
  network.welcome();
  EXPECT_TRUE(session.online());
}

TEST(Greeting, APasswordIsSentOnceAndTheTokenFromThenOn) {
  FakeNetwork network;
  auto settings = settings_with({"guest"});
  settings.login = {"player1", "12345678"};
  const Session session(network, settings);
  network.open();
  EXPECT_EQ(network.sent.at(0)["type"], "login");
  network.welcome("account");
  network.drop();
  network.pass_until_dialled();
  network.open();
  EXPECT_EQ(network.sent.at(0)["token"], "account");
}

TEST_F(Seated, AGapIsHealedByOneWatch) {
  network.push(patch(7, 2));
  network.push(patch(8, 3));
  EXPECT_EQ(count(), 0);
  EXPECT_EQ(sent("watch"), 1U);

  network.push(snapshot(8, 3));
  network.push(patch(9, 4));
  EXPECT_EQ(count(), 4);
}

TEST_F(Seated, APatchThatDoesNotFitIsAGap) {
  network.push(patch(6, 1, "/missing/member"));
  EXPECT_EQ(session.topic("M")->replica.seq(), 5);
  EXPECT_EQ(sent("watch"), 1U);
}

TEST_F(Seated, ALostPatchThatNothingFollowsShowsInTheHeartbeat) {
  network.push(heartbeat(5));
  EXPECT_EQ(sent("watch"), 0U);
  network.push(heartbeat(6));
  EXPECT_EQ(sent("watch"), 1U);
}

TEST_F(Seated, ElapsedTimeDatesTheClock) {
  Json late = patch(6, 1);
  late["elapsed_ms"] = 1500;
  network.push(late);
  EXPECT_EQ(session.topic("M")->replica.clock_read_at(), network.now() - 1500ms);
}

TEST_F(Seated, EachActionCarriesWhatWasSeenAndAKeyOfItsOwn) {
  act();
  const Json first = network.sent.back();
  network.push(patch(6, 1));
  act();
  EXPECT_EQ(first["seen"], 5);
  EXPECT_EQ(network.sent.back()["seen"], 6);
  EXPECT_NE(network.sent.back()["key"], first["key"]);
}

TEST_F(Seated, AfterAReconnectItRejoinsAndThenRepeatsWhatWasUnanswered) {
  act();
  const Json action = network.sent.back();
  network.drop();
  EXPECT_EQ(session.outage()->kind, Outage::Kind::lost);
  reconnect();

  ASSERT_EQ(network.sent.size(), 3U);
  EXPECT_EQ(network.sent[0]["token"], "token");
  EXPECT_EQ(network.sent[1]["type"], "join");
  EXPECT_EQ(network.sent[2], action);
  network.ok();
  EXPECT_EQ(replies.size(), 1U);
  EXPECT_FALSE(session.outage());
}

TEST_F(Seated, AnActionMadeOfflineWaitsForTheConnection) {
  network.drop();
  act();
  reconnect();
  EXPECT_EQ(sent("act"), 1U);
}

TEST_F(Seated, AttemptsComeLessAndLessOftenUpToALimit) {
  std::vector<Millis> waits;
  for (int attempt = 0; attempt < 9; ++attempt) {
    network.drop();
    waits.push_back(network.pass_until_dialled());
  }
  EXPECT_LE(waits.front(), 100ms);
  EXPECT_GT(waits[3], waits[1]);
  EXPECT_GE(waits.back(), Session::longest_backoff / 2);
  EXPECT_LE(waits.back(), Session::longest_backoff);
}

TEST_F(Seated, AnIdleLinkIsGivenUpWhenHeartbeatsStop) {
  network.pass(Session::idle_timeout - 1ms);
  network.push(heartbeat(5));
  network.pass(Session::idle_timeout - 1ms);
  EXPECT_TRUE(session.online());
  network.pass(1ms);
  EXPECT_EQ(session.outage()->kind, Outage::Kind::silent);
  EXPECT_FALSE(network.is_connected());
}

TEST_F(Seated, ALinkThatOwesAReplyIsGivenUpSooner) {
  act();
  network.pass(Session::reply_timeout);
  EXPECT_EQ(session.outage()->kind, Outage::Kind::silent);
}

TEST_F(Seated, HeartbeatsDoNotMakeUpForAReply) {
  act();
  network.pass(Session::reply_timeout - 1ms);
  network.push(heartbeat(5));
  act();
  EXPECT_TRUE(session.online());
  network.pass(1ms);
  EXPECT_EQ(session.outage().value().kind, Outage::Kind::silent);
}

TEST_F(Seated, EachReplyGivesTheNextItsFullTime) {
  act();
  const Json first = network.sent.back()["id"];
  act();
  network.pass(Session::reply_timeout - 1ms);
  network.ok({{"id", first}});
  network.pass(Session::reply_timeout - 1ms);
  EXPECT_TRUE(session.online());
}

TEST_F(Seated, ARetryableErrorIsRetriedWhenTheServerSaysAndWithTheSameKey) {
  act();
  const Json action = network.sent.back();
  network.refuse("rate_limited", {{"retryable", true}, {"retry_after_ms", 10'000}});
  network.pass(9'999ms);
  EXPECT_EQ(sent("act"), 1U);
  EXPECT_TRUE(session.retrying());
  network.pass(1ms);
  EXPECT_EQ(sent("act"), 2U);
  EXPECT_EQ(network.sent.back(), action);
  EXPECT_TRUE(replies.empty());
}

TEST_F(Seated, RetriesEndWithTheError) {
  act();
  for (int tries = 0; tries < Session::max_stalled_tries; ++tries) {
    EXPECT_TRUE(replies.empty());
    network.refuse("unavailable", {{"retryable", true}, {"retry_after_ms", 1}});
    network.pass(1ms);
  }
  ASSERT_EQ(replies.size(), 1U);
  EXPECT_EQ(replies[0].error().code, "unavailable");
}

const Json for_a_second{{"retryable", true}, {"retry_after_ms", 1000}};

TEST_F(Seated, AMatchThatStaysUnavailableIsNotCalledGone) {
  network.drop();
  reconnect();
  for (int tries = 0; tries < 2 * Session::max_stalled_tries; ++tries) {
    network.refuse("unavailable", for_a_second);
    network.pass(1s);
  }
  network.push(snapshot(6, 1));
  EXPECT_EQ(lost, "");
  EXPECT_EQ(count(), 1);
}

TEST_F(Seated, WhatWaitsForAMatchIsRepeatedInOrderAfterItsSubscription) {
  const auto chat = [this](std::string_view text) {
    session.request({{"type", "chat"}, {"match", "M"}, {"text", text}}, {});
  };
  chat("one");
  network.refuse("unavailable", for_a_second);
  network.pass(500ms);
  network.sent.clear();
  chat("two");
  network.push(heartbeat(6));
  network.refuse("unavailable", for_a_second);
  network.pass(500ms);

  std::vector<std::string> order;
  for (const Json& json : network.sent) order.push_back(json.value("text", json.value("type", "")));
  EXPECT_EQ(order, (std::vector<std::string>{"watch", "watch", "one", "two"}));
}

TEST_F(Seated, AMatchThatWasLeftIsNotAskedForAgain) {
  network.push(heartbeat(6));
  network.refuse("unavailable", for_a_second);
  session.request({{"type", "unwatch"}, {"topic", "M"}}, {});
  network.ok();
  network.pass(2s);
  EXPECT_EQ(sent("watch"), 1U);
  EXPECT_FALSE(session.retrying());
}

TEST_F(Seated, AnOrdinaryRefusalIsNotRepeated) {
  act();
  network.refuse("forbidden", {{"reason", "overline"}, {"retryable", false}});
  EXPECT_EQ(replies.at(0).error().reason, "overline");
  network.drop();
  reconnect();
  EXPECT_EQ(sent("act"), 0U);
}

TEST_F(Seated, AMatchThatIsGoneAfterAReconnectIsReported) {
  network.drop();
  reconnect();
  network.refuse("not_found");
  EXPECT_EQ(lost, "Mnot_found");
  EXPECT_EQ(session.topic("M"), nullptr);
}

TEST_F(Seated, UnknownPushesAreIgnoredButGarbageEndsTheConnection) {
  network.push({{"type", "fireworks"}});
  EXPECT_TRUE(session.online());
  network.deliver("<html>");
  EXPECT_EQ(session.outage()->kind, Outage::Kind::garbled);
}

TEST(Session, TriesEachTokenBeforeItBecomesANewGuest) {
  FakeNetwork network;
  auto settings = settings_with({"newer", "older"});
  settings.name = "player1";
  Session session(network, settings);
  network.open();
  network.refuse("unauthorized");
  network.refuse("unauthorized");
  network.welcome("fresh");

  EXPECT_EQ(network.sent[0]["token"], "newer");
  EXPECT_EQ(network.sent[1]["token"], "older");
  EXPECT_EQ(network.sent[2], (Json{{"id", 3}, {"type", "hello"}, {"name", "player1"}}));
  EXPECT_EQ(session.player().token, "fresh");
}

TEST(Session, ABusyServerDoesNotCostItsIdentity) {
  FakeNetwork network;
  Session session(network, settings_with({"token"}));
  network.open();
  network.refuse("unavailable", {{"retryable", true}, {"retry_after_ms", 5}});
  network.pass(5ms);
  EXPECT_EQ(network.sent.at(1)["token"], "token");
}

TEST(Fairness, HoldsTheMatchToItsPromiseAndTheSecretToItsHash) {
  const Secret secret{sha256("one")};
  const Commitments commitments{commitment_to(secret)};
  Json position{{"commitment", commitment_to(secret)}};
  EXPECT_EQ(judge(commitments, position), Fairness::committed);
  EXPECT_EQ(judge({"another"}, position), Fairness::other_commitment);
  EXPECT_EQ(judge(commitments, {{"commitment", nullptr}}), Fairness::other_commitment);
  EXPECT_EQ(judge({}, {{"commitment", nullptr}}), Fairness::practice);

  position["secret"] = to_hex(secret.bytes);
  EXPECT_EQ(judge(commitments, position), Fairness::proven);
  position["secret"] = to_hex(sha256("two"));
  EXPECT_EQ(judge(commitments, position), Fairness::wrong_secret);
}

TEST(Fairness, HoldsADailyToItsDaysCommitmentToo) {
  const Secret day{sha256("day")};
  Json position{{"commitment", "c"},
                {"daily", {{"day", "2026-01-02"}, {"commitment", commitment_to(day)}}}};
  EXPECT_EQ(judge({"c", "2026-01-02", "another"}, position), Fairness::other_commitment);
  EXPECT_EQ(judge({"c", "2026-01-01", "yesterday's"}, position), Fairness::committed);
  position["daily"]["secret"] = to_hex(sha256("night"));
  EXPECT_EQ(judge(commitments_in(position), position), Fairness::wrong_secret);
}

}  // namespace
}  // namespace inarow::client
