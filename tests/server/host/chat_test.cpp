#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class Chatting : public Rig {
 protected:
  std::string say(Client& author, const std::string& text, const Json& key = nullptr) {
    return author.outcome({{"type", "chat"}, {"match", match}, {"text", text}, {"key", key}});
  }
  Client& spectator() {
    Client& client = connect();
    client.look(match);
    return client;
  }
};

TEST_F(Chatting, PlayersGetNoSignOfTheSpectatorsUntilTheEnd) {
  start();
  Client& fan = spectator();
  say(*white, "good luck");
  black->heard.clear();
  say(fan, "play h8");
  EXPECT_THAT(black->heard, IsEmpty());
  crash();
  EXPECT_THAT(black->chat, ElementsAre("good luck"));
  EXPECT_THAT(spectator().chat, ElementsAre("good luck", "play h8"));
  white->act(match, just("resign"));
  EXPECT_THAT(black->chat, ElementsAre("good luck", "play h8"));
  say(spectator(), "well played");
  EXPECT_EQ(white->chat.back(), "well played");
}

TEST_F(Chatting, ASpectatorWhoTakesTheSeatLosesTheirChannelInEveryTab) {
  Client& creator = connect();
  match = creator.ok({{"type", "create"}, {"game", "gomoku"}}).value("match", "");
  Client& tab = spectator();
  say(tab, "anyone?");
  connect(tab.token).ok({{"type", "join"}, {"match", match}});
  EXPECT_THAT(tab.chat, IsEmpty());
  EXPECT_THAT(creator.pushes("chat"), IsEmpty());
}

TEST_F(Chatting, ALineMakesNoMoveStale) {
  start();
  const int seen = black->seq[match];
  say(*white, "hurry");
  EXPECT_EQ(black->act(match, "h8", {{"seen", seen}}), "ok");
}

TEST_F(Chatting, AMuteHoldsOnEveryDeviceUntilItIsLifted) {
  start();
  Client& phone = connect(black->token);
  phone.look(match);
  say(*white, "one");
  black->ok({{"type", "mute"}, {"player", white->id}});
  say(*white, "two");
  EXPECT_THAT(phone.chat, ElementsAre("one"));
  crash();
  EXPECT_THAT(black->chat, IsEmpty());
  EXPECT_EQ(connect(black->token).reply["muted"][0]["id"], white->id);
  black->ok({{"type", "mute"}, {"player", white->id}, {"muted", false}});
  say(*white, "three");
  EXPECT_THAT(black->chat, ElementsAre("three"));
}

TEST_F(Chatting, AnAdminsMuteStopsChatAndNotPlay) {
  start();
  admin("mute", {{"player", black->id}});
  EXPECT_EQ(say(*black, "hello"), "muted");
  play("h8");
  admin("unmute", {{"player", black->id}});
  EXPECT_EQ(say(*black, "hello"), "ok");
}

TEST_F(Chatting, WhateverBecameOfTheCommitARetriedLineShowsOnce) {
  using enum FaultyStore::Writes;
  for (const auto fault : {fail, vanish, land_unconfirmed}) {
    start();
    store.writes = fault;
    EXPECT_EQ(say(*black, "hello", "k"), "unavailable");
    store.writes = work;
    EXPECT_EQ(say(*black, "hello", "k"), "ok");
    EXPECT_EQ(say(*black, "other", "k"), "bad_request");
    EXPECT_THAT(white->chat, ElementsAre("hello"));
  }
}

TEST_F(Chatting, ACrowdCannotPushThePlayersLinesOut) {
  start();
  say(*black, "first");
  Client& fan = spectator();
  for (int i = 1; i <= 55; ++i) say(fan, std::to_string(i));
  const auto kept = spectator().chat;
  ASSERT_EQ(kept.size(), 51);
  EXPECT_EQ(kept[0], "first");
  EXPECT_EQ(kept[1], "6");
  crash();
  EXPECT_EQ(spectator().chat, kept);
}

TEST_F(Chatting, ALineIsShortPlainAndFromSomebodyWhoIsThere) {
  start();
  std::string longest;
  for (int i = 0; i < 200; ++i) longest += "五";
  EXPECT_EQ(say(*black, longest), "ok");
  for (const std::string& text :
       std::vector<std::string>{longest + "!", "", "  ", "a\nb", "\x1b[2J", "a\u202Eb"}) {
    EXPECT_EQ(say(*black, text), "bad_request") << text;
  }
  EXPECT_EQ(say(connect(), "hello"), "not_watching");
}

TEST_F(Chatting, TheRateIsAPlayersOverAllConnectionsAndACrowdsOverAllItsMembers) {
  limits = {.chat = {2, 1s}, .spectators_chat = {1, 1s}};
  boot();
  start();
  say(*black, "one");
  say(*black, "two");
  Client& tab = connect(black->token);
  tab.look(match);
  EXPECT_EQ(say(tab, "three"), "rate_limited");
  EXPECT_EQ(say(spectator(), "one"), "ok");
  EXPECT_EQ(say(spectator(), "two"), "rate_limited");
  EXPECT_EQ(say(*white, "one"), "ok");
}

}  // namespace
}  // namespace inarow::host
