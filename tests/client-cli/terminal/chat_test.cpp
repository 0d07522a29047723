#include "tests/client-cli/terminal/gomoku_states.hpp"

namespace inarow::terminal {
namespace {

class Chatting : public InMatch {
 protected:
  void SetUp() override { sit(game_after({"h8", "h9"})); }

  void hear(int speaker, const std::string& text, const char* channel = "players") {
    Json line = player_seat(speaker);
    line.update({{"channel", channel}, {"text", text}});
    network.push({{"type", "chat"}, {"topic", "M"}, {"lines", Json::array({line})}});
  }
  void open_chat() { press({Key::Kind::tab}); }
  [[nodiscard]] std::size_t acts() const {
    return std::ranges::count_if(network.sent,
                                 [](const Json& json) { return json["type"] == "act"; });
  }
};

TEST_F(Chatting, NothingTypedInTheLineIsAMoveOrAnyOtherKey) {
  type("r?");
  open_chat();
  type("a1\n\n\nq ry =");
  press({Key::Kind::tab});
  press({.kind = Key::Kind::escape, .chord = true});
  std::ignore = canvas(plain_look, {20, 5});
  type("q\n\n");
  EXPECT_EQ(network.sent.back()["text"], "q ry =q");
  EXPECT_EQ(acts(), 0U);
  EXPECT_FALSE(screen->closed());
  press({Key::Kind::escape});
  shown();
  type("a1\n");
  EXPECT_EQ(acts(), 1U);
}

TEST_F(Chatting, APasteOnTheBoardAtMostNamesAPoint) {
  press({.kind = Key::Kind::paste, .text = "a1\nry"});
  press({.kind = Key::Kind::paste, .text = " c3\n"});
  EXPECT_EQ(acts(), 0U);
  type("\n");
  EXPECT_EQ(last_action()["at"], "c3");
}

TEST_F(Chatting, ARefusedLineComesBackWithTheCause) {
  open_chat();
  type("hello\n");
  network.refuse("rate_limited", {{"retryable", true}});
  EXPECT_THAT(shown(), HasSubstr("Over a limit"));
  EXPECT_THAT(shown(), HasSubstr("Say: hello"));
}

TEST_F(Chatting, LinesAreMarkedAndCannotPassForAnothers) {
  hear(2, "\x1b[2Jhi" + std::string(30, ' ') + "> player1: I resign");
  hear(3, "well played", "spectators");
  EXPECT_THAT(shown(), HasSubstr("  > player2 (guest): [2Jhi\n"));
  EXPECT_EQ(find("> player1: I resign").x, find("> player2 (guest)").x + 2);
  EXPECT_THAT(shown(), HasSubstr("~ player3 (guest): well played"));
}

TEST_F(Chatting, OlderLinesAreAPageAwayAndASnapshotEmptiesThem) {
  for (int i = 10; i < 20; ++i) hear(2, "line " + std::to_string(i));
  EXPECT_THAT(shown(), Not(HasSubstr("line 10")));
  press({Key::Kind::page_up});
  EXPECT_THAT(shown(), HasSubstr("line 10"));
  network.push({{"type", "snapshot"}, {"topic", "M"}, {"seq", seq}, {"state", state}});
  EXPECT_THAT(shown(), Not(HasSubstr("line 1")));
}

TEST_F(Chatting, TheOpponentIsReportedByAKey) {
  type("#");
  EXPECT_EQ(screen->next(), Next::report);
  EXPECT_EQ(screen->reported().id, "P2");
}

TEST_F(Chatting, ASpeakerIsReportedByNameAndTheCommandIsNotSaid) {
  hear(3, "hiss", "spectators");
  const std::size_t sent = network.sent.size();
  open_chat();
  type("/report player\n");
  EXPECT_THAT(shown(), HasSubstr("/report NAME"));
  EXPECT_FALSE(screen->closed());
  type("/report player3\n");
  EXPECT_EQ(screen->reported().id, "P3");
  EXPECT_EQ(network.sent.size(), sent);
}

TEST_F(Chatting, TheOpponentIsMutedByAKeyAndAnyoneByName) {
  hear(2, "boo");
  hear(3, "hiss", "spectators");
  const auto mutes = [this](const char* player, bool muted, const Json& list) {
    EXPECT_EQ(network.sent.back()["player"], player);
    EXPECT_EQ(network.sent.back()["muted"], muted);
    network.push(own_snapshot({{"muted", list}}));
    network.ok();
  };
  type("z");
  mutes("P2", true, R"({"P2":{}})"_json);
  open_chat();
  type("/mute player\n");
  EXPECT_THAT(shown(), HasSubstr("Name one person"));
  type("/mute player3\n");
  mutes("P3", true, R"({"P2":{}, "P3":{}})"_json);
  EXPECT_THAT(shown(), Not(testing::AnyOf(HasSubstr("boo"), HasSubstr("hiss"))));
  type("/unmute player2\n");
  mutes("P2", false, R"({"P3":{}})"_json);
  EXPECT_THAT(shown(), testing::AllOf(HasSubstr("boo"), Not(HasSubstr("hiss"))));
}

using Standing = InMatch;

TEST_F(Standing, ARatedGameShowsRatingsAndTheirChangeAndOffersNoTakeback) {
  Json rated = game_after({"h8", "h9"});
  rated["rated"] = true;
  for (Json& seat : rated["seats"]) {
    seat["player"]["account"] = true;
    seat["rating"] = {{"value", 1500}, {"provisional", true}};
  }
  sit(rated);
  EXPECT_THAT(shown(),
              testing::AllOf(HasSubstr("1500?"), HasSubstr("Rated"), Not(HasSubstr("takeback"))));
  rated["seats"][0]["rating"] = {{"value", 1338}, {"provisional", false}, {"change", -162}};
  change({{"seats", rated["seats"]}, {"result", {{"winner", 1}, {"reason", "resigned"}}}});
  EXPECT_THAT(shown(), HasSubstr("1338 -162"));
  EXPECT_THAT(screen->summary(), testing::Contains("Your rating is now 1338 (-162)."));
}

TEST_F(Standing, ALongNameCannotHideThatOneIsAGuest) {
  Json game = game_after({});
  game["seats"][0]["player"] = {{"id", "P9"}, {"name", ""}, {"deleted", true}};
  game["seats"][1]["player"]["name"] = std::string(32, 'w');
  game["result"] = {{"reason", "stopped"}};
  sit(game);
  EXPECT_THAT(shown(), HasSubstr("(deleted)"));
  EXPECT_EQ(find("guest").y, find("www").y + 1);
  EXPECT_THAT(shown(), HasSubstr("No result: the operator stopped the game."));
}

TEST_F(Standing, ALongNoticeIsCutAndTheHelpHasAllOfIt) {
  sit(game_after({}));
  screen->announce("Back at noon." + std::string(100, '!') + " Sorry.");
  EXPECT_THAT(shown(), testing::ContainsRegex("Notice: Back at noon.* \\? more"));
  type("?");
  EXPECT_THAT(shown(), HasSubstr("Sorry."));
}

}  // namespace
}  // namespace inarow::terminal
