// Challenges, follows and blocks.

#include <gmock/gmock.h>

#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

class Relations : public Rig {
 protected:
  void SetUp() override {
    boot();
    black = &account("player1");
    white = &account("player2");
    for (Client* player : {black, white}) player->look("me");
  }
  static Json seek(const Json& fields = Json::object()) {
    Json request{{"type", "seek"}, {"game", "gomoku"}};
    request.update(fields);
    return request;
  }
  static Json on_seek(const char* type, const std::string& id) {
    return {{"type", type}, {"seek", id}};
  }
  static Json on_player(const char* type, const std::string& player) {
    return {{"type", type}, {"player", player}};
  }
  static Json& own(Client* player, const char* list) { return player->state["me"][list]; }
  std::string challenge() { return black->ok(seek({{"to", "PLAYER2"}})).value("seek", ""); }
};

TEST_F(Relations, OnlyItsAddresseeSeesAChallengeAndCanTakeIt) {
  white->close();
  const std::string id = challenge();
  Client& stranger = connect();
  EXPECT_EQ(stranger.look("lobby")["seeking"], 0);
  stranger.ok(seek({{"quick", true}}));
  for (const char* type : {"accept_seek", "decline_seek"})
    EXPECT_EQ(stranger.outcome(on_seek(type, id)), "not_found");
  white = &connect(white->token);
  EXPECT_EQ(white->look("me")["challenges"][id]["player"]["name"], "player1");
  EXPECT_EQ(own(black, "seeks")[id]["to"]["name"], "player2");

  match = white->ok(on_seek("accept_seek", id)).value("match", "");
  EXPECT_THAT(own(white, "challenges"), IsEmpty());
  EXPECT_EQ(own(black, "matches")[match]["status"], "playing");
  EXPECT_EQ(white->state[match]["public"], false);
  EXPECT_EQ(stranger.outcome(on_seek("accept_seek", id)), "not_found");
}

TEST_F(Relations, AChallengeThatClosesLeavesBothSides) {
  const std::string declined = challenge();
  for (int i = 0; i < 2; ++i) white->ok(on_seek("decline_seek", declined));
  EXPECT_EQ(own(black, "closed_seeks")[declined]["reason"], "declined");
  EXPECT_THAT(own(white, "challenges"), IsEmpty());

  black->ok(on_seek("cancel_seek", challenge()));
  EXPECT_THAT(own(white, "challenges"), IsEmpty());
  challenge();
  EXPECT_THAT(own(white, "challenges"), SizeIs(1));
  black->close();
  pass(30s);
  EXPECT_THAT(own(white, "challenges"), IsEmpty());
}

TEST_F(Relations, AChallengeThatCantBePlayedSaysWhy) {
  EXPECT_EQ(black->outcome(seek({{"to", "nobody"}})), "not_found");
  EXPECT_EQ(black->outcome(seek({{"to", "player1"}})), "own_seek");
  EXPECT_EQ(black->outcome(seek({{"to", "bot-1"}})), "bot");
  EXPECT_EQ(black->outcome(seek({{"to", "player2"}, {"quick", true}})), "bad_request");
  EXPECT_EQ(black->outcome(seek({{"to", connect().id}, {"rated", true}})), "account_needed");
  white->ok({{"type", "set_preferences"}, {"challenges", false}});
  EXPECT_EQ(own(white, "preferences")["challenges"], false);
  EXPECT_EQ(black->ok(on_player("profile", white->id))["takes_challenges"], false);
  EXPECT_EQ(black->outcome(seek({{"to", "player2"}})), "challenges_off");
}

TEST_F(Relations, AFollowerSeesWhoIsOnlineAndPlaying) {
  black->ok(on_player("follow", "player2"));
  const auto shown = [&] {
    const Json& item = own(black, "following")[white->id];
    return std::pair(item["online"] == true, item["playing"] == true);
  };
  EXPECT_EQ(shown(), std::pair(true, false));
  match = white
              ->ok(json(R"({"type":"create","game":"gomoku",
                             "options":{"clock":{"initial_ms":60000}}})"))["match"]
              .get<std::string>();
  connect().ok({{"type", "join"}, {"match", match}});
  EXPECT_EQ(shown(), std::pair(true, true));
  white->act(match, just("resign"));
  EXPECT_EQ(shown(), std::pair(true, false));
  white->close();
  EXPECT_EQ(shown(), std::pair(false, false));
}

TEST_F(Relations, ABlockedPlayersChallengeLooksSentAndNeverArrives) {
  black->ok(on_player("follow", "player2"));
  const std::string before = challenge();
  white->ok(on_player("block", "player1"));
  const std::string after = black->ok(seek({{"to", "player2"}, {"seat", 0}})).value("seek", "");
  EXPECT_THAT(own(black, "seeks"), SizeIs(2));
  EXPECT_EQ(own(black, "following")[white->id]["online"], false);
  EXPECT_THAT(own(white, "challenges"), IsEmpty());
  EXPECT_EQ(white->outcome(on_seek("accept_seek", before)), "not_found");
  EXPECT_EQ(white->outcome(seek({{"to", "player1"}})), "blocked");
  EXPECT_EQ(white->outcome(on_player("follow", "player1")), "blocked");

  white->ok({{"type", "block"}, {"player", black->id}, {"blocked", false}});
  EXPECT_TRUE(own(white, "challenges").contains(after));
}

TEST_F(Relations, ABlockedPlayerIsNotPairedOrShownTheSeek) {
  Client& stranger = connect();
  for (Client* viewer : {black, &stranger}) viewer->look("lobby");
  const std::string id = white->ok(seek({{"quick", true}})).value("seek", "");
  EXPECT_TRUE(black->state["lobby"]["seeks"].contains(id));
  white->ok(on_player("block", "player1"));
  EXPECT_THAT(black->state["lobby"]["seeks"], IsEmpty());
  EXPECT_EQ(black->state["lobby"]["seeking"], 0);
  EXPECT_EQ(black->outcome(on_seek("accept_seek", id)), "not_found");
  black->ok(seek({{"quick", true}}));
  pass(1min);
  EXPECT_THAT(black->pushes("paired"), IsEmpty());
  const Json pieced = black->state["lobby"];
  EXPECT_EQ(black->look("lobby"), pieced);
  EXPECT_THAT(stranger.state["lobby"]["seeks"], SizeIs(2));
  stranger.ok(on_seek("accept_seek", id));
}

TEST_F(Relations, ABlockedPlayersChatAndRematchOfferDoNotArrive) {
  seat(*black, *white, Json::object());
  white->ok(on_player("block", "player1"));
  black->ok({{"type", "chat"}, {"match", match}, {"text", "hello"}});
  EXPECT_THAT(black->chat, SizeIs(1));
  EXPECT_THAT(white->chat, IsEmpty());
  Client& later = connect(white->token);
  later.look(match);
  EXPECT_THAT(later.chat, IsEmpty());
  white->act(match, just("resign"));
  black->act(match, offer("rematch"));
  EXPECT_THAT(own(white, "matches"), IsEmpty());
}

TEST_F(Relations, APlayerFollowsOnlySoMany) {
  for (int i = 0; i < 200; ++i) black->ok(on_player("follow", connect().id));
  black->ok(on_player("follow", clients.back().id));
  EXPECT_EQ(black->outcome(on_player("follow", "player2")), "too_many_followed");
  black->ok(on_player("block", "player2"));
}

TEST_F(Relations, ASearchFindsAccountsByTheStartOfTheirName) {
  account("other");
  const auto found = [&](const char* name) {
    return black->ok({{"type", "search"}, {"name", name}})["players"];
  };
  EXPECT_THAT(found("ＰＬＡＹ"), SizeIs(2));
  for (const char* name : {"", "%", "layer"}) EXPECT_THAT(found(name), IsEmpty()) << name;
}

TEST_F(Relations, AGuestAndAnAccountMeetInACasualGameWhoeverCameFirst) {
  const Json either = seek({{"rated", true}, {"quick", true}, {"or_casual", true}});
  for (const bool guest_first : {true, false}) {
    Client& guest = connect();
    if (guest_first) guest.ok(seek({{"quick", true}}));
    black->ok(either);
    if (!guest_first) guest.ok(seek({{"quick", true}}));
    const Json game = guest.look(guest.pushes("paired").at(0)["match"].get<std::string>());
    EXPECT_EQ(game["rated"], false);
    EXPECT_EQ(game["options"]["opening"], "free");
  }
  black->ok(either);
  white->ok(seek({{"quick", true}}));
  EXPECT_THAT(white->pushes("paired"), IsEmpty());
  white->ok(either);
  EXPECT_EQ(white->look(white->pushes("paired").at(0)["match"].get<std::string>())["rated"], true);
}

}  // namespace
}  // namespace inarow::host
