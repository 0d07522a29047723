#include <thread>

#include "client-cli/games/gomoku/imported_scenes.hpp"
#include "client-cli/games/gomoku/review.hpp"
#include "client-cli/screens/lobby/listing.hpp"
#include "client-cli/screens/lobby/seek_form.hpp"
#include "client-cli/screens/replay/replay_screen.hpp"
#include "protocol/records/read.hpp"
#include "tests/client-cli/terminal/gomoku_states.hpp"

namespace inarow::terminal {
namespace {

using AgainstABot = InMatch;

Json computer_seat() {
  return R"({"player":{"id":"bot-3","name":"Bot 3","bot":true,"level":3}})"_json;
}

TEST_F(AgainstABot, TheComputerHasItsLevelAndNoChat) {
  Json game = game_after({"h8"});
  game["seats"][1] = computer_seat();
  sit(game);
  EXPECT_THAT(shown(), HasSubstr("White to move: Computer, level 3."));
  EXPECT_THAT(shown(), Not(HasSubstr("chat")));
}

TEST_F(AgainstABot, AnOutsideEngineIsTagged) {
  Json game = game_after({});
  game["seats"][1]["player"]["bot"] = true;
  sit(game);
  EXPECT_THAT(shown(), HasSubstr(" BOT\n"));
  EXPECT_EQ(titled(read_person(Field(game["seats"][1])), 16), "player2 (BOT)");
}

TEST_F(AgainstABot, TheLobbyLeadsToThePersonsProfileAndNotTheComputers) {
  Json lobby = R"({"online":1,"seeking":0,"playing":1,"seeks":{},
      "games":{"M":{"game":"gomoku","options":{},"rated":false,"at":1}}})"_json;
  lobby["games"]["M"]["seats"] = {computer_seat(), player_seat(2)};
  sit(game_after({}));
  network.push({{"type", "snapshot"}, {"topic", "lobby"}, {"seq", 1}, {"state", lobby}});
  const LobbyEntry game = read_listing(session, Repeats::kept).sections.back().entries.at(0);
  EXPECT_EQ(game.player.value().id, "P2");
  EXPECT_EQ(game.cells.at(0), "Computer, level 3");
}

TEST(ComputerForm, AsksForNoClockAndIsNeverRated) {
  SeekForm::Picks picks{};
  SeekForm form(picks, SeekForm::Purpose::computer, true);
  form.press({Key::Kind::enter}, {});
  EXPECT_EQ(*form.terms(), R"({"game":"gomoku","opponent":{"bot":3},
      "options":{"rule":"freestyle","size":15,"opening":"free","clock":null}})"_json);
}

TEST(Review, AMarkIsOnTheMoveThatWasNotTakenBack) {
  std::vector<match::Scene> scenes;
  using Moves = std::vector<std::string>;
  for (const Moves& moves :
       {Moves{}, {"h8"}, Moves{"h8", "a1"}, {"h8"}, Moves{"h8", "b1"}, {"h8", "b1", "c1"}}) {
    scenes.push_back({.state = game_after(moves)});
  }
  const auto remarks = remarks_on(scenes, {{.ply = 1, .kind = bots::MarkKind::losing_move}});
  EXPECT_EQ(remarks.at(0).scene, 4U);
  EXPECT_EQ(remarks.at(0).move, "b1");
  EXPECT_THAT(annotation_of(remarks, 2, nullptr).signs, testing::IsEmpty());
  EXPECT_EQ(annotation_of(remarks, 5, nullptr).signs.at(1), "??");
}

TEST(Review, AMissedWinThatAlsoLosesIsMarkedAsLosing) {
  const std::vector<match::Scene> scenes{{.state = game_after({})}, {.state = game_after({"h8"})}};
  const auto remarks = remarks_on(scenes, {{.ply = 0, .kind = bots::MarkKind::missed_win},
                                           {.ply = 0, .kind = bots::MarkKind::losing_move}});
  EXPECT_EQ(annotation_of(remarks, 1, nullptr).signs.at(0), "??");
  EXPECT_EQ(annotation_of(remarks, 1, &remarks.at(0)).signs.at(0), "??");
}

TEST(Review, AMissedWinIsShownInPlaceOfTheStoneThatWasPlayed) {
  const Speaking english(Language::english);
  ReplayScreen screen(imported_scenes(
      records::read_games("(;GM[4]SZ[15]AB[ao][bo][co][do]AW[oa][oc][oe][og];B[ho];W[eo])")[0]));
  const auto after = [&](const Key& key) {
    screen.press(key, {});
    for (;; std::this_thread::yield()) {
      Canvas canvas({80, 24}, plain_look);
      screen.draw(canvas, {});
      if (!screen.busy()) return canvas.text();
    }
  };
  EXPECT_THAT(after({.character = 'a'}),
              testing::AllOf(HasSubstr(" 1  X X X X{1}. .(.)."), HasSubstr("9. h1?"),
                             HasSubstr("Mark 1 of 1: a missed win. Black could win by e1.")));
  EXPECT_THAT(after({Key::Kind::right}), HasSubstr(" 1  X X X X(O). . X ."));
  EXPECT_THAT(after({.character = 'n'}), HasSubstr("Mark 1 of 1"));
}

}  // namespace
}  // namespace inarow::terminal
