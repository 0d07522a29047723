#include "client-cli/connection/seeker.hpp"

#include <gtest/gtest.h>

#include "tests/client-cli/fake_network.hpp"

namespace inarow::client {
namespace {

class Seeking : public testing::Test {
 protected:
  Seeking() {
    network.open();
    network.welcome();
    seeker.post({{"game", "match3"}, {"quick", true}}, true);
    network.ok({{"commitment", "c1"}});
    first = network.sent.back();
  }

  void come_back() {
    network.drop();
    network.pass_until_dialled();
    network.open();
    network.welcome();
  }

  FakeNetwork network;
  Session session{network, settings_with()};
  Seeker seeker{session};
  Json first;
};

TEST_F(Seeking, EndsWithThePushThatNamesTheMatch) {
  network.ok({{"seek", "S"}});
  EXPECT_FALSE(seeker.paired());
  network.push({{"type", "paired"}, {"seek", "S"}, {"match", "M"}, {"seat", 0}});
  EXPECT_EQ(seeker.take_match()->match, "M");
  EXPECT_TRUE(seeker.seeks().empty());
}

TEST_F(Seeking, LearnsAfterAReconnectThatItWasTaken) {
  network.ok({{"seek", "S"}});
  come_back();
  EXPECT_EQ(network.sent.back()["key"], first["key"]);
  EXPECT_EQ(network.sent.back()["nonce"], first["nonce"]);
  network.ok({{"seek", "S"}, {"match", "M"}, {"seat", 1}});
  EXPECT_EQ(seeker.take_match()->match, "M");
  network.push({{"type", "paired"}, {"seek", "S"}, {"match", "M"}, {"seat", 1}});
  EXPECT_FALSE(seeker.paired());
}

TEST_F(Seeking, PostsAgainIfItLapsedMeanwhile) {
  network.ok({{"seek", "S"}});
  come_back();
  network.push(own_snapshot(R"({"closed_seeks":{"S":{"reason":"away"}}})"_json));
  network.ok({{"seek", "S"}, {"closed", true}});
  network.ok({{"commitment", "c2"}});
  EXPECT_NE(network.sent.back()["key"], first["key"]);
  network.ok({{"seek", "T"}});
  ASSERT_EQ(seeker.seeks().size(), 1U);
  EXPECT_EQ(seeker.seeks().begin()->second.id, "T");
}

TEST_F(Seeking, DoesNotPostAgainWhatWasDeclinedMeanwhile) {
  network.ok({{"seek", "S"}});
  come_back();
  network.push(own_snapshot(R"({"closed_seeks":{"S":{"reason":"declined"}}})"_json));
  network.ok({{"seek", "S"}, {"closed", true}});
  EXPECT_EQ(seeker.take_closed(), "S");
  EXPECT_TRUE(seeker.seeks().empty());
}

TEST_F(Seeking, LeavingKeepsASeekForDaysPerMove) {
  network.ok({{"seek", "S"}});
  seeker.post(R"({"game":"gomoku", "options":{"clock":{"days":3}}})"_json, false);
  network.ok({{"seek", "T"}});
  seeker.cancel_live();
  EXPECT_EQ(network.sent.back()["seek"], "S");
  EXPECT_FALSE(seeker.is_ready_to_leave());
  network.ok();
  EXPECT_TRUE(seeker.is_ready_to_leave());
}

TEST_F(Seeking, CanBeCancelledBeforeItsIdIsKnown) {
  seeker.cancel_live();
  network.ok({{"seek", "S"}});
  EXPECT_EQ(network.sent.back()["type"], "cancel_seek");
  network.ok();
  EXPECT_TRUE(seeker.seeks().empty());
}

TEST_F(Seeking, ACancellationThatComesTooLateLeadsToTheMatch) {
  network.ok({{"seek", "S"}});
  seeker.cancel("S");
  network.refuse("match_full");
  network.ok({{"seek", "S"}, {"match", "M"}, {"seat", 1}});
  EXPECT_EQ(seeker.take_match()->match, "M");
}

TEST_F(Seeking, EndsWhenClosedFromElsewhereOrRefused) {
  network.ok({{"seek", "S"}});
  network.push({{"type", "seek_closed"}, {"seek", "S"}});
  EXPECT_TRUE(seeker.take_closed());
  seeker.post({{"game", "gomoku"}, {"rated", true}}, false);
  network.refuse("forbidden", {{"reason", "account_needed"}});
  EXPECT_TRUE(seeker.seeks().empty());
  EXPECT_EQ(seeker.take_refusal()->reason, "account_needed");
}

TEST_F(Seeking, HoldsTheMatchToTheCommitmentFromBeforeItsNonce) {
  EXPECT_EQ(first["commitment"], "c1");
  network.ok({{"seek", "S"}});
  network.push({{"type", "paired"}, {"seek", "S"}, {"match", "M"}, {"seat", 0}});
  EXPECT_EQ(seeker.take_match().value().commitments.value().commitment, "c1");
}

TEST_F(Seeking, DoesSoAlsoWhenThePushComesBeforeTheReply) {
  network.push({{"type", "paired"}, {"seek", "S"}, {"match", "M"}, {"seat", 0}});
  network.ok({{"seek", "S"}});
  EXPECT_EQ(seeker.take_match().value().commitments.value().commitment, "c1");
}

TEST_F(Seeking, ASpentCommitmentIsAskedForAgainWithANewNonceButNotForEver) {
  network.refuse("stale");
  network.ok({{"commitment", "c2"}});
  EXPECT_EQ(network.sent.back()["commitment"], "c2");
  EXPECT_NE(network.sent.back()["nonce"], first["nonce"]);
  EXPECT_NE(network.sent.back()["key"], first["key"]);
  network.refuse("stale");
  network.ok({{"commitment", "c3"}});
  network.refuse("stale");
  EXPECT_EQ(seeker.take_refusal().value().code, "stale");
}

TEST_F(Seeking, AnOlderSeekOnTheSameTermsIsReplaced) {
  network.ok({{"seek", "S"}, {"commitment", "older"}});
  EXPECT_EQ(network.sent.back()["type"], "cancel_seek");
  network.push({{"type", "seek_closed"}, {"seek", "S"}});
  network.ok();
  network.ok({{"commitment", "c1"}});
  network.ok({{"seek", "T"}, {"commitment", "c1"}});
  EXPECT_FALSE(seeker.take_closed());
  network.push({{"type", "paired"}, {"seek", "T"}, {"match", "M"}, {"seat", 0}});
  EXPECT_EQ(seeker.take_match().value().commitments.value().commitment, "c1");
}

TEST_F(Seeking, ACooldownIsReportedAndNotWaitedOut) {
  network.refuse("forbidden",
                 {{"reason", "cooldown"}, {"retryable", true}, {"retry_after_ms", 60'000}});
  EXPECT_EQ(seeker.take_refusal().value().retry_after, Millis{60'000});
}

}  // namespace
}  // namespace inarow::client
