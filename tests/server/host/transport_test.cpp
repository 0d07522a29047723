#include <random>

#include "server/host/cluster/encryption.hpp"
#include "server/store/features/notes.hpp"
#include "tests/server/host/fake_bus.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

// Numbers what it sends on each link, and fails the test unless it gets the numbers in a row.
struct Correspondent final : Transport::Listener {
  Correspondent(Bus& bus, const TimeSource& time, int self, int other)
      : transport({bus, home, time, time, store::Node{self}, {}}, *this) {
    transport.open();
    transport.set_members(std::array{store::Node{other}});
  }

  void linked(const SharedLink& made) override {
    link = made;
    sent = received = 0;
    ++links;
  }
  void receive(const SharedLink& /*link*/, internode::Message message) override {
    if (const auto* ack = std::get_if<internode::Ack>(&message)) {
      EXPECT_EQ(ack->call, received++);
    } else {
      others.push_back(std::move(message));
    }
  }
  void broken(const SharedLink& /*link*/) override { link.reset(); }
  void heard_unknown_node() override { ++strangers; }

  void send_next() {
    if (link) transport.send(link, internode::Ack{sent++});
  }

  ManualExecutor home;
  Transport transport;
  SharedLink link;
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
  int links = 0;
  int strangers = 0;
  std::vector<internode::Message> others;
};

class TwoNodes : public ::testing::Test {
 protected:
  void SetUp() override { pass(500ms); }

  void pass(Millis duration) {
    for (; duration > 0ms; duration -= 50ms) {
      time.advance(50ms);
      one.transport.tick();
      two.transport.tick();
      while (one.home.drain() || two.home.drain()) {
      }
    }
  }

  TestTime time{Instant{1h}};
  FakeBus bus;
  Correspondent one{bus, time, 1, 2};
  Correspondent two{bus, time, 2, 1};
};

TEST_F(TwoNodes, WhateverIsLostATieHasNoGapAndTheLastIsWhole) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    bus.loses = [&random, odds = 2 + random() % 20](auto&) { return random() % odds == 0; };
    for (int step = 0; step < 30; ++step) {
      (random() % 2 == 0 ? one : two).send_next();
      if (random() % 2 == 0) pass(50ms);
    }
    bus.loses = nullptr;
    pass(1s);
    ASSERT_TRUE(one.link && two.link) << round;
    EXPECT_EQ(one.received, two.sent);
    EXPECT_EQ(two.received, one.sent);
  }
  EXPECT_GT(one.links, 50);
}

TEST_F(TwoNodes, NeitherKeepsATieOverWhichOnlyOneCanSend) {
  bus.loses = [](const std::string& subject) { return subject == "inarow.2"; };
  pass(3s);
  EXPECT_FALSE(one.link || two.link);
  EXPECT_TRUE(one.transport.bus_is_up());
  EXPECT_FALSE(two.transport.bus_is_up());
  bus.loses = nullptr;
  pass(1s);
  EXPECT_TRUE(one.link && two.link);
}

TEST_F(TwoNodes, ANodeThatWasForgottenIsAStrangerUntilItIsMetAgain) {
  one.transport.set_members({});
  pass(500ms);
  EXPECT_GT(one.strangers, 0);
  EXPECT_FALSE(one.link);
  one.transport.set_members(std::array{store::Node{2}});
  pass(1s);
  EXPECT_EQ(one.links, 2);
  EXPECT_EQ(two.links, 2);
}

TEST_F(TwoNodes, ACrowdsFrameCrossesOnceAndNoEnvelopeOutgrowsTheBus) {
  const Frame frame{Frame::Kind::patch, std::string(10'000, 'x')};
  const SharedFrame shared = share(frame);
  for (std::uint64_t serial = 0; serial < 300; ++serial) {
    one.transport.send(one.link, internode::Push{shared, {serial}});
  }
  pass(50ms);
  EXPECT_EQ(std::get<internode::Push>(two.others.at(0)).to.size(), 300U);
  EXPECT_LT(bus.total, 20'000U);

  for (int i = 0; i < 150; ++i) one.transport.send(one.link, internode::Push{share(frame), {1}});
  pass(50ms);
  EXPECT_EQ(two.others.size(), 151U);
  EXPECT_LT(bus.largest, 1'000'000U);
}

TEST(Seal, OpensOnlyWholeWithItsKeyAndSubject) {
  const Secret key{sha256("key")};
  const std::string sealed = encrypt("a hidden board", "inarow.1", key);
  EXPECT_EQ(decrypt(sealed, "inarow.1", key), "a hidden board");
  EXPECT_THAT(sealed, ::testing::Not(::testing::HasSubstr("hidden")));
  EXPECT_FALSE(decrypt(sealed, "inarow.2", key));
  EXPECT_FALSE(decrypt(sealed, "inarow.1", {}));
  for (std::size_t i = 0; i < sealed.size(); ++i) {
    std::string changed = sealed;
    changed[i] ^= 1;
    EXPECT_FALSE(decrypt(changed, "inarow.1", key) ||
                 decrypt(sealed.substr(0, i), "inarow.1", key));
  }
}

std::string packed(const Json& value) {
  std::string bytes;
  Json::to_msgpack(value, bytes);
  return bytes;
}

// If this fails, a node can't talk to one of the version before it.
TEST(Mail, KeepsItsForm) {
  PlayerStatus status{{"p", "player1", true},
                      true,
                      {{"renju", {1600.5, 80, 0.25}, 1, 2, 3, Instant{4ms}}},
                      {"name", {}, true},
                      Refusal{Code::rate_limited, "Slow.", "why", 5ms}};
  const std::vector<internode::Message> messages{
      internode::Request{"m", 1, job::Join{{"m", "code", "nonce"}, status},
                         internode::PeerInfo{2, "p", 3ms, {"q"}}},
      internode::Request{"m", 1, job::Act{{"m", just("pass"), Seq{7}, "key"}}},
      internode::Request{"m", 1, job::Chat{{"m", "hi", "key"}, {"p", "player1"}}},
      internode::Request{"m", 1, job::Watch{}},
      internode::Request{"m", 1, job::Hint{}},
      internode::Request{"m", 1, job::Resync{}},
      internode::Request{"m", 1, job::Forfeit{"p"}},
      internode::Request{"m", 1, job::Inspect{}},
      internode::Request{"m", 1, job::Stop{}},
      internode::Request{"m", 1, store::Note{"m", "sender", "text"}},
      internode::Unsubscribe{"m", 2, true},
      internode::Reply{"m", 1, Json{{"seq", 8}}},
      internode::Reply{"m", 1, fail(internode::not_here())},
      internode::Push{share({Frame::Kind::patch, "{}", "m", Seq{8}, true}), {2, 3}},
      internode::Moved{"m"},
      internode::ReadChanges{4},
      internode::Notice{5, "text", "key"},
      internode::Ack{5, 6},
      internode::ReadRoster{},
      internode::Announcement{"p", true, false},
      LobbySummary{1, 2, std::vector<Listing>{{"m", 3000, Instant{9ms}, just("shown")}}},
      internode::ClaimRequest{"m"},
      internode::InitialStateSent{},
      internode::Flush{7},
      internode::Request{"m", 1, job::Overview{}},
      internode::Request{"t", 1, wire::Leave{"t", "key"}},
      internode::Request{"t", 1, wire::Standings{"t", 51, "p"}},
      Progress{"p", "m", Seq{8}, match::Status::playing, Seq{6}, true, Instant{9ms}},
      internode::Settle{8}};
  const Json form = json(R"([[1, 2, 3, true], [
    [0, ["m", 1, [0, [["m", "code", "nonce"], [["p", "player1", true, false], true,
      [["renju", [1600.5, 80.0, 0.25], 1, 2, 3, 4]],
      ["name", [[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]], true],
      [13, "Slow.", "why", 5, null]]]], [2, "p", 3, ["q"], ""]]],
    [0, ["m", 1, [1, [["m", {"type": "pass"}, 7, "key"], null]], null]],
    [0, ["m", 1, [2, [["m", "hi", "key"], ["p", "player1", false, false]]], null]],
    [0, ["m", 1, [3, ["", false]], null]],
    [0, ["m", 1, [4, []], null]],
    [0, ["m", 1, [6, []], null]],
    [0, ["m", 1, [8, ["p"]], null]],
    [0, ["m", 1, [10, []], null]],
    [0, ["m", 1, [11, []], null]],
    [0, ["m", 1, [12, ["m", "sender", "text"]], null]],
    [1, ["m", 2, true]],
    [2, ["m", 1, [true, {"seq": 8}]]],
    [2, ["m", 1, [false, [14, "", "not_here", null, null]]]],
    [3, [[2, "{}", "m", 8, true], [2, 3]]],
    [4, ["m"]],
    [5, [4]],
    [6, [5, "text", "key"]],
    [7, [5, 6]],
    [8, []],
    [9, ["p", true, false]],
    [10, [1, 2, [["m", 3000, 9, {"type": "shown"}]]]],
    [11, ["m"]],
    [12, []],
    [13, [7]],
    [0, ["m", 1, [13, []], null]],
    [0, ["t", 1, [15, ["t", "key"]], null]],
    [0, ["t", 1, [17, ["t", 51, "p"]], null]],
    [14, ["p", "m", 8, 1, 6, true, 9]],
    [15, [8]]]])");
  const std::string bytes = internode::encode({store::Node{1}, 2, 3, true}, messages);
  EXPECT_EQ(Json::from_msgpack(bytes), form);
  const internode::Envelope read = internode::decode(bytes);
  EXPECT_EQ(internode::encode(read.header, read.messages), bytes);
}

TEST(Mail, OfAnotherVersionIsReadAsFarAsItIsKnown) {
  const internode::Envelope read = internode::decode(
      packed(json(R"([[1, 2, 3, true, 4], [[99, []], [7, [5]], [7, [6, 7, 8]]]])")));
  ASSERT_EQ(read.messages.size(), 2U);
  EXPECT_EQ(std::get<internode::Ack>(read.messages[0]).count, 0U);
  EXPECT_EQ(std::get<internode::Ack>(read.messages[1]).count, 7U);
  const auto newer = internode::decode(packed(json(R"([[1], [[0, ["m", 7, [99, []]]]]])")));
  EXPECT_EQ(std::get<internode::Request>(newer.messages.at(0)).call, 7U);
  EXPECT_FALSE(std::get<internode::Request>(newer.messages.at(0)).what.has_value());
  EXPECT_THROW(static_cast<void>(internode::decode(packed(json(R"([[1], [[7, ["x"]]]])")))),
               BadInput);
}

}  // namespace
}  // namespace inarow::host
