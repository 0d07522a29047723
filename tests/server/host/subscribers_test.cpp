#include "server/host/topics/subscribers.hpp"

#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Crowds : public Rig {
 protected:
  std::vector<Client*> gather(int count) {
    std::vector<Client*> fans;
    for (int i = 0; i < count; ++i) fans.emplace_back(&connect())->look(match);
    return fans;
  }
};

class Listener final : public Peer {
 public:
  Listener() : Peer({"", "anyone"}) {}
  void send(SharedFrame frame) override { heard += frame->text; }
  void sign_out(wire::SignOut /*reason*/) override {}

  std::string heard;
};

TEST(Subscribers, GetsFramesAFewMembersAtATimeButAlwaysInOrder) {
  Subscribers crowd;
  std::vector<std::shared_ptr<Listener>> members;
  for (int i = 0; i < 40; ++i) crowd.add(members.emplace_back(std::make_shared<Listener>()));
  crowd.defer(share({.text = "a"}));
  crowd.relay_some();
  EXPECT_EQ(members.front()->heard, "a");
  EXPECT_EQ(members.back()->heard, "");

  crowd.defer(share({.text = "b"}));
  crowd.exempt(*members[38])->peer->send(share({.text = "B"}));
  crowd.add(members[39]).peer->send(share({.text = "!"}));
  const auto latecomer = std::make_shared<Listener>();
  crowd.add(latecomer);
  crowd.remove(*members[16]);
  while (crowd.is_relaying()) crowd.relay_some();

  EXPECT_EQ(members[0]->heard, "ab");
  EXPECT_EQ(members[16]->heard, "");
  EXPECT_EQ(members[37]->heard, "ab");
  EXPECT_EQ(members[38]->heard, "aB");
  EXPECT_EQ(members[39]->heard, "ab!");
  EXPECT_EQ(latecomer->heard, "");
}

TEST_F(Crowds, FollowAGameFromBeforeItsStartToItsEnd) {
  black = &connect();
  white = &connect();
  match = black->ok({{"type", "create"}, {"game", "gomoku"}, {"seat", 0}}).value("match", "");
  const auto fans = gather(40);
  white->look(match);
  white->ok({{"type", "join"}, {"match", match}});
  play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
  ASSERT_EQ(state()["result"]["reason"], "five");
  EXPECT_EQ(white->state[match], state());
  for (Client* fan : fans) EXPECT_EQ(fan->state[match], state());
}

TEST_F(Crowds, SeeNoMoreOfADuelThanOneSpectatorDoes) {
  start({{"mode", "duel"}}, "match3");
  const auto fans = gather(20);
  Json swap = black->ok({{"type", "hint"}, {"match", match}});
  swap["type"] = "swap";
  ASSERT_EQ(black->act(match, swap), "ok");
  EXPECT_TRUE(black->pushes("patch").back().contains("events"));
  EXPECT_EQ(state(), connect(black->token).look(match));
  const Json open_view = connect().look(match);
  for (Client* fan : fans) {
    EXPECT_EQ(fan->state[match], open_view);
    EXPECT_FALSE(fan->pushes("patch").back().contains("events"));
  }
}

TEST_F(Crowds, HearOfANewNameWhenTheMatchIsReadAgain) {
  start();
  white->ok({{"type", "rename"}, {"name", "player9"}});
  store.writes = FaultyStore::Writes::fail;
  ASSERT_EQ(black->act(match, "h8"), "unavailable");
  EXPECT_EQ(state()["seats"][1]["player"]["name"], "player9");
}

}  // namespace
}  // namespace inarow::host
