#include "client-cli/games/gomoku/imported_scenes.hpp"
#include "client-cli/screens/replay/replay_screen.hpp"
#include "protocol/records/read.hpp"
#include "tests/client-cli/terminal/gomoku_states.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;
using Gomoku = InMatch;

Json place(std::string_view at) { return {{"type", "place"}, {"at", at}}; }

Json in_step(const Json& step, const Json& actions) {
  return {{"position", {{"turn", 0}, {"step", step}, {"actions", actions}}}};
}

TEST_F(Gomoku, MarksTheCursorTheLastMoveAndForbiddenPoints) {
  sit(game_after({"h8", "k8"}));
  change(R"({"position":{"forbidden":{"e8":"overline"}}})"_json);
  EXPECT_THAT(shown(), HasSubstr(" 8  . . . . # . .[X]. .(O). . . .\n"));
  EXPECT_THAT(shown(), HasSubstr("Your turn: you are Black."));
}

TEST_F(Gomoku, MarksTheWinningLineAndSaysWhoWon) {
  sit(game_after({"a1", "a2", "b1", "b2", "c1", "c2", "d1", "d2", "e1"}));
  change(R"({"status":"finished", "result":{"winner":0,"reason":"five"},
             "position":{"turn":null,"line":["a1","b1","c1","d1","e1"]}})"_json);
  EXPECT_THAT(shown(), HasSubstr(" 1 *X*X*X*X(X). ."));
  EXPECT_THAT(shown(), HasSubstr("You win: five in a row."));
}

TEST_F(Gomoku, APointIsNamedByTypingByArrowsOrByAClick) {
  sit(game_after({}));
  type("c12\n");
  EXPECT_EQ(last_action(), place("c12"));
  network.ok();
  press({Key::Kind::up});
  press({Key::Kind::left});
  type(" ");
  EXPECT_EQ(last_action(), place("b13"));
  network.ok();
  press({Key::Kind::mouse_down, 0, {find("n o").x, find(" 3  .").y}});
  EXPECT_EQ(last_action(), place("n3"));
}

TEST_F(Gomoku, NeitherATypoNorAClickBesideTheBoardPlaysAStone) {
  sit(game_after({}));
  type("8h\nz\n");
  press({Key::Kind::mouse_down, 0, find("Renju")});
  press({Key::Kind::mouse_down, 0, find("15  .")});
  EXPECT_EQ(last_action(), Json());
  EXPECT_THAT(shown(), HasSubstr("Type a letter and a number"));
}

TEST_F(Gomoku, TheServerJudgesEvenAMoveThatLooksIllegal) {
  sit(game_after({"h8"}));
  type("h8\n");
  EXPECT_EQ(last_action(), place("h8"));
  network.refuse("not_your_turn");
  EXPECT_THAT(shown(), HasSubstr("h8: It is not your turn."));
  change({{"position", position_after({"h8", "h9"})}});
  EXPECT_THAT(shown(), Not(HasSubstr("not your turn")));
}

TEST_F(Gomoku, ResigningAsksFirst) {
  sit(game_after({"h8", "h9"}));
  type("r\nrn");
  EXPECT_EQ(last_action(), Json());
  type("ry");
  EXPECT_EQ(last_action()["type"], "resign");
}

TEST_F(Gomoku, OnALargeBoardAKeyThatIsAColumnTakesEnter) {
  sit(game_after({"h8", "h9"}, 20));
  EXPECT_THAT(shown(), HasSubstr("q+Enter quit"));
  type("q5\n");
  EXPECT_EQ(last_action(), place("q5"));
  EXPECT_FALSE(screen->closed());
  type("q\n");
  EXPECT_TRUE(screen->closed());
}

TEST_F(Gomoku, TwentyLinesFitEightyByTwentyFourAndLessSaysWhatIsNeeded) {
  sit(game_after({"a20", "t1"}, 20));
  for (const auto* part : {"20  X .", ".(O)", "r s t", "Your turn", "? help"}) {
    EXPECT_THAT(shown(), HasSubstr(part));
  }
  EXPECT_THAT(canvas(plain_look, {80, 23}).text(), HasSubstr("70x24 is needed, and it is 80x23"));
  type("h8\n");
  EXPECT_EQ(last_action(), Json());
}

TEST_F(Gomoku, ATakebackShowsWhichStonesGoAndCanBeAnsweredByAClick) {
  sit(game_after({"h8", "e5", "g5"}));
  change(R"({"offer":{"id":7,"kind":"takeback","by":1,"to":1,"removes":["e5","g5"]}})"_json);
  EXPECT_THAT(shown(), HasSubstr(".<O>.<X>."));
  EXPECT_THAT(shown(), HasSubstr("player2 asks to take back e5, g5."));
  press({Key::Kind::mouse_down, 0, find("accept")});
  EXPECT_EQ(last_action(), R"({"type":"accept","offer":7})"_json);
}

TEST_F(Gomoku, ADeclinedOfferIsSaid) {
  sit(game_after({"h8"}));
  change(R"({"offer":{"id":7,"kind":"draw","by":0}})"_json);
  EXPECT_THAT(shown(), HasSubstr("x withdraw"));
  change(R"({"offer":null})"_json);
  EXPECT_THAT(shown(), HasSubstr("Your offer was declined."));
  change({{"position", position_after({"h8", "h9"})}});
  EXPECT_THAT(shown(), Not(HasSubstr("declined")));
}

TEST_F(Gomoku, AnOfferThatLapsesIsNotCalledDeclined) {
  sit(game_after({"h8"}));
  change(R"({"offer":{"id":7,"kind":"takeback","by":0,"to":0}})"_json);
  change({{"offer", nullptr}, {"position", position_after({"h8", "h9"})}});
  EXPECT_THAT(shown(), HasSubstr("The offer lapsed with that move."));
  change(R"({"offer":{"id":9,"kind":"takeback","by":0,"to":0}})"_json);
  change({{"offer", nullptr}, {"position", position_after({})}});
  EXPECT_THAT(shown(), Not(HasSubstr("lapsed")));

  change(R"({"status":"finished", "result":{"winner":1,"reason":"resigned"},
             "offer":{"id":12,"kind":"rematch","by":0}})"_json);
  for (int beat = 0; beat < 10; ++beat) {
    network.pass(30s);
    change(Json::object());
  }
  change(R"({"offer":null})"_json);
  EXPECT_THAT(shown(), HasSubstr("The offer of a rematch has expired."));
}

TEST_F(Gomoku, ARivalsPassAndSwapAreStated) {
  sit(game_after({"h8", "h9", "h10"}));
  change(R"({"position":{"step":{"kind":"choose"}, "actions":["choose"]}})"_json);
  change(R"({"position":{"step":null, "actions":["place"], "turn":0,
                         "colors":["white","black"]}})"_json);
  EXPECT_THAT(shown(), HasSubstr("player2 swapped, and now plays Black."));
  change(R"({"position":{"moves":["h8","h9","h10","pass"], "turn":1}})"_json);
  change(R"({"position":{"moves":["h8","h9","h10","pass","pass"], "turn":0}})"_json);
  EXPECT_THAT(shown(), HasSubstr("Black passed. Your turn"));
}

TEST_F(Gomoku, ABlockedRivalsRematchOfferIsHiddenAndCannotBeTaken) {
  sit(game_after({"h8"}));
  change(R"({"status":"finished", "result":{"winner":1,"reason":"resigned"},
             "offer":{"id":7,"kind":"rematch","by":1}})"_json);
  EXPECT_THAT(shown(), HasSubstr("wants a rematch"));
  network.push(own_snapshot(R"({"blocked":{"P2":{}}})"_json));
  EXPECT_THAT(shown(), Not(HasSubstr("rematch")));
  type("yn");
  EXPECT_EQ(last_action(), Json());
}

TEST_F(Gomoku, AClockWaitsOutARestartAndSaysWhy) {
  sit(game_after({"h8", "h9"}));
  change(R"({"clock":{"remaining_ms":[65000,120000],"running":[0],"delay_ms":15000,
                      "adjustment":{"reason":"restart","downtime_ms":60000}}})"_json);
  network.pass(14s);
  EXPECT_THAT(shown(), HasSubstr("1:05"));
  EXPECT_THAT(shown(), HasSubstr("Server restart: 1 min"));
  network.pass(11s);
  EXPECT_THAT(shown(), HasSubstr("0:55"));
  EXPECT_THAT(shown(), HasSubstr("2:00"));
}

TEST_F(Gomoku, AClaimIsOfferedWhenTheGraceIsOver) {
  sit(game_after({"h8", "h9"}));
  network.push(R"({"type":"presence","topic":"M","spectators":2,
                   "seats":[{"connected":true},{"connected":false,"claim_in_ms":30000}]})"_json);
  EXPECT_THAT(shown(), HasSubstr("away, claim in 0:30"));
  EXPECT_THAT(shown(), HasSubstr("2 watching"));
  EXPECT_THAT(shown(), Not(HasSubstr("! claim")));
  network.pass(30s);
  type("!");
  EXPECT_EQ(last_action()["type"], "claim");
}

TEST_F(Gomoku, AnOpeningMarksItsAreaAndItsCandidates) {
  sit(game_after({"h8"}));
  change(in_step(R"({"kind":"place","allowed":["g9","h9","i9"],"left":1})"_json, {"place"}));
  EXPECT_THAT(shown(), HasSubstr(" 9  . . . . . . + + + . . ."));
  EXPECT_THAT(shown(), HasSubstr("place stone 2 (White) on a marked point."));

  change(in_step(R"({"kind":"keep","allowed":["a2","c2"]})"_json, {"keep"}));
  change(R"({"position":{"candidates":["a2","c2"]}})"_json);
  EXPECT_THAT(shown(), HasSubstr(" 2  ? . ? ."));
  type("c2\n");
  EXPECT_EQ(last_action(), R"({"type":"keep","at":"c2"})"_json);
}

TEST_F(Gomoku, EachOpeningStepFitsOneLineInBothLanguages) {
  Json game = game_after({"h8", "h9", "h10", "h11"}, 20);
  game["options"]["opening"] = "swap2";
  game["seats"][1]["player"]["name"] = std::string(32, 'w');
  sit(game);
  const std::pair<Json, Json> steps[] = {
      {{{"kind", "place"}, {"left", 1}}, {"place"}},
      {{{"kind", "choose"}}, {"choose", "defer"}},
      {{{"kind", "choose"}, {"counts", {10}}}, {"choose", "declare"}},
      {{{"kind", "declare"}, {"counts", {1, 2, 3, 4, 5, 6, 7, 8}}}, {"declare"}},
      {{{"kind", "propose"}, {"left", 10}}, {"propose"}},
      {{{"kind", "keep"}}, {"keep"}}};
  for (const Language language : {Language::english, Language::chinese}) {
    const Speaking speaking(language);
    for (const auto& [step, actions] : steps) {
      for (const int turn : {0, 1}) {
        change(in_step(step, actions));
        change({{"position", {{"turn", turn}}}});
        EXPECT_THAT(shown(), Not(HasSubstr("..\n\n > "))) << step;
      }
    }
  }
}

TEST_F(Gomoku, DigitsChooseInAnOpeningUnlessTheyEndAPoint) {
  sit(game_after({"h8", "h9", "h10", "h11"}));
  change(in_step(R"({"kind":"choose","counts":[10]})"_json, Json::array({"choose", "declare"})));
  type("h1");
  EXPECT_EQ(last_action(), Json());
  press({Key::Kind::escape});
  type("2");
  EXPECT_EQ(last_action(), R"({"type":"choose","color":"white"})"_json);
  type("0");
  EXPECT_EQ(last_action(), R"({"type":"declare","count":10})"_json);
}

TEST_F(Gomoku, NoNameMovesAnyPartOfTheBoardOrTheClocks) {
  sit(game_after({"h8"}));
  change(R"({"clock":{"remaining_ms":[65000,120000],"running":[1],"delay_ms":0}})"_json);
  const Canvas before = canvas({});
  const Spot clock = find("2:00");
  Json rival = player_seat(2);
  rival["player"]["name"] = "五子棋🐉\x1b[2J\n高手高手高手高手高手高手高手高手";
  change({{"seats", {player_seat(1), rival}}});
  const Canvas after = canvas({});
  for (int y = 0; y < 17; ++y) {
    for (int x = 0; x < 36; ++x) EXPECT_EQ(after.at({x, y}).text, before.at({x, y}).text);
  }
  EXPECT_EQ(after.at(clock).text, "2");
  EXPECT_THAT(after.text(), HasSubstr("五子棋🐉[2J高手"));
}

TEST_F(Gomoku, WithoutColourStonesDifferByShapeAndAsciiModeIsAscii) {
  sit(game_after({"a1", "b1", "o15"}));
  EXPECT_THAT(canvas({.color = false}).text(), HasSubstr(" 1  X O ·"));
  const std::string ascii = canvas({.symbols = false}).text();
  EXPECT_TRUE(
      std::ranges::all_of(ascii, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

TEST_F(Gomoku, DrawsAtEverySizeOfWindow) {
  sit(game_after({"h8", "h9"}));
  for (int width = 0; width < 130; width += 6) {
    for (int height = 0; height < 45; height += 4) {
      const bool fits = width >= 60 && height >= 19;
      EXPECT_EQ(canvas({}, {width, height}).text().find("Your turn") != std::string::npos, fits);
    }
  }
}

TEST_F(Gomoku, SaysWhenTheConnectionGoesAndComesBack) {
  sit(game_after({}));
  network.drop();
  type("h8\n");
  EXPECT_THAT(shown(), HasSubstr("Connection lost. Reconnecting..."));
  EXPECT_THAT(shown(), HasSubstr("[x]"));
  network.pass_until_dialled();
  network.open();
  network.welcome();
  EXPECT_THAT(shown(), HasSubstr("Reconnected."));
  EXPECT_EQ(last_action(), place("h8"));
}

TEST_F(Gomoku, WhileWaitingTheLinkCanBeSelectedAndTheStartRings) {
  Json game = game_after({});
  game["status"] = "waiting";
  sit(game);
  EXPECT_THAT(shown(), HasSubstr("\n http://host/m/M\n"));
  EXPECT_FALSE(screen->wants_mouse());
  change({{"status", "playing"}});
  EXPECT_TRUE(screen->take_bell());
  EXPECT_THAT(shown(), HasSubstr("player2 has joined."));
}

TEST_F(Gomoku, ARematchIsFollowedAsSoonAsItIsAgreed) {
  sit(game_after({"h8"}));
  change(R"({"status":"finished","result":{"winner":1,"reason":"resigned"},"previous":"L",
             "series":{"wins":[2,1],"draws":0}})"_json);
  EXPECT_THAT(shown(), HasSubstr("player2 wins: player1 resigned."));
  EXPECT_THAT(shown(), HasSubstr("Series 2-1"));
  type("n");
  EXPECT_EQ(last_action(), R"({"type":"offer","kind":"rematch"})"_json);
  change({{"rematch", "N"}});
  EXPECT_TRUE(screen->closed());
  EXPECT_EQ(screen->next(), Next::rematch);
}

TEST(Replay, StepsThroughAnotherProgramsRecordToItsFive) {
  const Speaking english(Language::english);
  ReplayScreen screen(imported_scenes(records::read_games(
      "(;GM[4]SZ[15]PB[player1]PW[player2]AB[ao][bo][co];W[];B[do];W[hh];B[eo])")[0]));
  const auto after = [&](Key::Kind key) {
    screen.press({key}, {});
    Canvas canvas({80, 24}, plain_look);
    screen.draw(canvas, {});
    return canvas.text();
  };
  EXPECT_THAT(after(Key::Kind::left), HasSubstr("0/4  The start."));
  EXPECT_THAT(after(Key::Kind::right), HasSubstr("1/4  player2 passed."));
  EXPECT_THAT(after(Key::Kind::end), HasSubstr(" 1 *X*X*X*X(X)."));
  EXPECT_THAT(after(Key::Kind::right), HasSubstr("player1 wins: five in a row."));
  EXPECT_THAT(after(Key::Kind::left), HasSubstr(" 1  X X X X ."));
}

TEST(Replay, StepsThroughVariationsWithTheirCommentsAndMarks) {
  const Speaking english(Language::english);
  ReplayScreen screen(records::read_games(
      "(;B[ao]C[Two \x1B[2Jways]LB[co:A](;W[bo])(;W[do]TR[eo];AE[ao]C[Gone]))")[0]);
  const auto after = [&](const Key& key) {
    screen.press(key, {});
    Canvas canvas({80, 24}, plain_look);
    screen.draw(canvas, {});
    return canvas.text();
  };
  const auto typed = [](char c) { return Key{.kind = Key::Kind::character, .character = c}; };
  const std::string fork = after({Key::Kind::right});
  EXPECT_THAT(fork, HasSubstr("[1:b1] 2:d1"));
  EXPECT_THAT(fork, HasSubstr(" 1 (X[1]A 2 ."));
  EXPECT_THAT(fork, HasSubstr("Two \uFFFD[2Jways"));
  EXPECT_THAT(after({Key::Kind::tab}), HasSubstr("1:b1 [2:d1]"));
  EXPECT_THAT(after({Key::Kind::right}), HasSubstr(" 1  X . .(O)^"));
  EXPECT_THAT(after({Key::Kind::right}), HasSubstr("3/3  Stones were set up.  (variation)"));
  EXPECT_THAT(after(typed('b')), HasSubstr("1:b1 [2:d1]"));
  EXPECT_THAT(after(typed('2')), HasSubstr("Marks: e1:^"));
  EXPECT_THAT(after(typed('m')), HasSubstr("[1:b1] 2:d1"));
}

}  // namespace
}  // namespace inarow::terminal
