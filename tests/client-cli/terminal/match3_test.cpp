#include "client-cli/games/match3/board.hpp"
#include "common/core/digest.hpp"
#include "tests/client-cli/terminal/in_match.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;
using Match3 = InMatch;

Json board_of(const Json& tiles, int score = 0, int moves_left = 9) {
  return {{"tiles", tiles}, {"score", score}, {"moves_left", moves_left}, {"done", false}};
}

Json with_boards(std::vector<Json> boards) {
  return {{"position", {{"boards", std::move(boards)}}}};
}

// V A O X are colours 1 to 4.
Json game_on(const std::string& tiles = "4 3 4/2 1 3/1 2 1", int width = 3, int height = 3) {
  return {{"game", "match3"},
          {"status", "playing"},
          {"seats", Json::array({player_seat(1)})},
          {"position",
           {{"width", width},
            {"height", height},
            {"commitment", "c0ffee"},
            {"boards", Json::array({board_of(tiles)})}}}};
}

Json swap_of(std::string_view from, std::string_view to) {
  return {{"type", "swap"}, {"from", from}, {"to", to}};
}

Json cascade() {
  return R"([
    {"type":"swap","from":"b2","to":"b1","moves_left":8},
    {"type":"clear","cells":["a1","b1","c1"],"points":60,"cause":"match","step":1,"fired":[]},
    {"type":"fall","moves":[["a2","a1"],["a3","a2"],["b2","b1"],["b3","b2"],["c2","c1"],["c3","c2"]]},
    {"type":"spawn","tiles":{"a3":"1","b3":"1","c3":"2"}}])"_json;
}

TEST_F(Match3, ASwapIsMadeByArrowsByTypingByClicksOrByADrag) {
  sit(game_on());
  const Spot a1{find("a    b").x, find(" 1 ").y};
  const Spot b1{a1.x + 5, a1.y};
  type("\n");
  press({Key::Kind::down});
  EXPECT_EQ(last_action(), swap_of("b2", "b1"));
  type("a3 a2\n");
  EXPECT_EQ(last_action(), swap_of("a3", "a2"));
  type("c1c2\n");
  EXPECT_EQ(last_action(), swap_of("c1", "c2"));
  for (const Spot spot : {a1, b1}) {
    press({Key::Kind::mouse_down, 0, spot});
    press({Key::Kind::mouse_up, 0, spot});
  }
  EXPECT_EQ(last_action(), swap_of("a1", "b1"));
  press({Key::Kind::mouse_down, 0, b1});
  press({Key::Kind::mouse_up, 0, {b1.x, b1.y - 4}});
  EXPECT_EQ(last_action(), swap_of("b1", "b2"));
}

TEST_F(Match3, ACascadeIsShownStepByStepAndEndsOnTheServersBoard) {
  sit(game_on());
  change(with_boards({board_of("1 1 2/4 3 4/2 2 3", 60, 8)}), cascade());
  const Spot a1{find("a    b").x, find(" 1 ").y};
  std::vector<std::string> bottom_rows;
  while (screen->redraw_in(network.now())) {
    const Canvas drawn = canvas();
    std::string row;
    for (int column = 0; column < 3; ++column) row += drawn.at({a1.x + 5 * column, a1.y}).text;
    if (bottom_rows.empty() || bottom_rows.back() != row) bottom_rows.push_back(row);
    network.pass(20ms);
  }
  EXPECT_THAT(bottom_rows, testing::ElementsAre("VVV", "   ", "AAO"));
  EXPECT_THAT(shown(), testing::ContainsRegex("Score +60"));
}

TEST(Film, TheEventsAloneLeadToTheNewBoard) {
  const Json before = "4 3 4/2 1 3/1 2 1";
  const Json after = "1 1 2/4 3 4/2 2 3";
  const Json events = cascade();
  const TileBoard last =
      frames_of_events({read_tiles(Field(before))}, 3, Field(events)).back().board;
  EXPECT_EQ(last.tiles, read_tiles(Field(after)));
  EXPECT_EQ(last.score, 60);
  EXPECT_EQ(last.moves_left, 8);
}

TEST_F(Match3, SpecialsFireWaveByWave) {
  sit(game_on("4 3 4/2 1 3/1- 2 1|"));
  change(with_boards({board_of("1 1 2/4 3 4/2 2 3", 300)}), R"([
    {"type":"clear","cells":["a1","b1","c1"],"points":180,"cause":"row","step":1,
     "fired":[{"at":"a1","effect":"row"}]},
    {"type":"clear","cells":["c2","c3"],"points":120,"cause":"column","step":1,
     "fired":[{"at":"c1","effect":"column"}]}])"_json);
  EXPECT_THAT(shown(), HasSubstr("===  ===  ==="));
  EXPECT_THAT(shown(), HasSubstr("Row clearer! +180"));
  network.pass(300ms);
  EXPECT_THAT(shown(), HasSubstr(" 3   X    O   |||"));
}

TEST_F(Match3, ARefusedSwapSwapsBack) {
  sit(game_on());
  type("a1a2\n");
  network.refuse("no_match");
  EXPECT_THAT(shown(), HasSubstr(" 1   A    A    V"));
  network.pass(1s);
  EXPECT_THAT(shown(), HasSubstr(" 1   V    A    V"));
  EXPECT_THAT(shown(), HasSubstr("a1-a2: That swap makes no line of three."));
}

TEST(Animation, ALongShowIsSpedUp) {
  Animation projector;
  projector.add(std::vector<Frame>(200, {.duration = 100ms}), {});
  EXPECT_NE(projector.frame(Moment{Animation::longest - 1ms}), nullptr);
  EXPECT_EQ(projector.frame(Moment{Animation::longest}), nullptr);
}

TEST(Tiles, EveryColourAndSpecialHasAShapeOfItsOwn) {
  std::vector<std::string> tiles{"*", "#", "#2", "#3"};
  for (int color = 1; color <= 7; ++color) {
    for (const auto* special : {"", "-", "|", "+"})
      tiles.push_back(std::to_string(color) + special);
  }
  for (const bool symbols : {true, false}) {
    std::set<std::string> faces;
    for (const auto& tile : tiles) faces.insert(tile_face(tile, {false, symbols}).text);
    EXPECT_EQ(faces.size(), tiles.size());
  }
}

TEST_F(Match3, TheLargestBoardFitsWithItsGoalsJellyAndBlockers) {
  std::string tiles = "1+ #2 1 2 1 2 1 2 1 2 1 *";
  for (int row = 1; row < 12; ++row) tiles += "/3 4 3 4 3 4 3 4 3 4 3 4";
  Json game = game_on(tiles, 12, 12);
  game["position"]["boards"][0].update(R"({"jelly":{"a12":2,"c12":1},"goals":[
    {"type":"collect","color":3,"target":20,"left":17},{"type":"jelly","target":3,"left":0}]})"_json);
  sit(game);
  EXPECT_THAT(shown(), HasSubstr("12  =V+ #2# ~V   A "));
  EXPECT_THAT(shown(), testing::ContainsRegex("Collect  O +17 to go"));
  EXPECT_THAT(shown(), testing::ContainsRegex("Clear jelly +done"));
}

TEST_F(Match3, JellyStandsBesideItsTileAndShowsUnderTheCursorToo) {
  Json game = game_on();
  game["position"]["boards"][0]["jelly"] = {{"a2", 1}, {"b2", 2}};
  sit(game);
  EXPECT_THAT(shown(), HasSubstr(" 2 ~ A ~[=V ]  O"));
}

TEST_F(Match3, AHintIsMarked) {
  sit(game_on());
  type("t");
  EXPECT_EQ(network.sent.back()["type"], "hint");
  network.ok({{"from", "b2"}, {"to", "b1"}});
  EXPECT_THAT(shown(), HasSubstr("{ A }"));
  EXPECT_THAT(shown(), HasSubstr("Hint: swap b1 and b2."));
}

TEST_F(Match3, ARivalsSwapDisturbsNeitherThePickedTileNorTheBoard) {
  Json game = game_on();
  game["seats"].push_back(player_seat(2));
  game["position"]["boards"].push_back(board_of(nullptr));
  sit(game);
  type("b2\n");
  change(with_boards({game["position"]["boards"][0], board_of(nullptr, 1200)}));
  EXPECT_THAT(shown(), HasSubstr("< V >"));
  EXPECT_THAT(shown(), HasSubstr("1,200"));
}

TEST_F(Match3, AnotherCommitmentThanThePromisedOneIsCalledOut) {
  sit(game_on(), client::Commitments{"decaf"});
  EXPECT_THAT(shown(), HasSubstr("Not fair: the server did not use the commitment"));
}

TEST_F(Match3, ASecretThatDoesNotFitIsCalledOutAndOutlastsTheScreen) {
  sit(game_on());
  change({{"position", {{"secret", to_hex(sha256("forged"))}}}});
  EXPECT_THAT(screen->summary(), testing::Contains(HasSubstr("secret does not fit")));
}

TEST_F(Match3, ARematchIsCommittedToBeforeItsNonceIsSent) {
  Json game = game_on();
  game["seats"].push_back(player_seat(2));
  game.update(R"({"status":"finished","result":{"winner":null,"reason":"tie"}})"_json);
  sit(game);
  type("n");
  EXPECT_EQ(network.sent.back()["type"], "commitment");
  network.ok({{"commitment", "next"}});
  EXPECT_EQ(last_action()["nonce"].get<std::string>().size(), 32U);
  change(R"({"offer":{"id":1,"kind":"rematch","by":0,"commitment":"swapped"}})"_json);
  EXPECT_EQ(screen->rematch_commitments().value().commitment, "next");
}

}  // namespace
}  // namespace inarow::terminal
