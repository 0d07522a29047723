#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

class HouseAdvice : public Rig {
 protected:
  static constexpr const char* opening = "h8 i9 g9 i7 i8 g8 j8 h7 g7 j9 h9 h10";

  void SetUp() override {
    boot();
    seat(account("player1"), account("player2"), {{"rated", true}});
    cheat = &connect();
  }
  // The first so many moves of the live game.
  [[nodiscard]] std::vector<Point> stones(std::size_t count) const {
    std::vector<Point> points;
    for (const Field& move : Field(state()["position"]["moves"]).items(400))
      points.push_back(move.point());
    points.resize(count);
    return points;
  }
  static Json against(const Json& opponent, const Json& setup, int size = 15) {
    return {{"type", "create"},
            {"game", "gomoku"},
            {"seat", 0},
            {"opponent", opponent},
            {"options", {{"setup", setup}, {"size", size}}}};
  }
  static Json bot_game(const Json& setup, int size = 15) {
    return against({{"bot", 5}}, setup, size);
  }
  static Json on_tiles(const Json& tiles) {
    return {{"type", "create"}, {"game", "match3"}, {"options", {{"tiles", tiles}}}};
  }
  static std::string ask_about(Client& asker, const char* type, const Json& create) {
    const std::string id = asker.ok(create).value("match", "");
    if (std::string_view(type) == "analyze") asker.act(id, just("resign"));
    return asker.outcome({{"type", type}, {"match", id}});
  }

  Client* cheat = nullptr;
};

TEST_F(HouseAdvice, NoBotTakesOnALivePositionInAnyDisguise) {
  play(opening);
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    auto setup = stones(12);
    for (Point& stone : setup) stone = turned(stone - Point{7, 7}, symmetry) + Point{9, 8};
    std::swap(setup[0], setup[10]);
    std::swap(setup[3], setup[7]);
    EXPECT_EQ(cheat->outcome(bot_game(setup, 19)), "in_play") << symmetry;
  }
  const auto with = [this](const char* before, const char* after) {
    Json setup = json(before);
    for (const Point stone : stones(12)) setup.push_back(stone);
    for (const Json& move : json(after)) setup.push_back(move);
    return bot_game(setup);
  };
  EXPECT_EQ(cheat->outcome(with(R"(["pass"])", "[]")), "in_play");
  EXPECT_EQ(cheat->outcome(with(R"(["a1","o15"])", "[]")), "in_play");
  EXPECT_EQ(cheat->outcome(with("[]", R"(["k8","l8"])")), "in_play");
  EXPECT_EQ(cheat->outcome(with(R"(["k8","l8"])", "[]")), "in_play");
  Json padded = with(
      R"(["a20","b20","c19","d19","a18","b18","c17","d17","e20","f20","g19","h19","e18","f18"])",
      "[]");
  padded["options"]["size"] = 20;
  EXPECT_EQ(cheat->outcome(padded), "in_play");
  EXPECT_EQ(black->outcome(bot_game(stones(12))), "in_play");

  const Json noted = admin("inspect", {{"match", match}})["advice"];
  ASSERT_THAT(noted, SizeIs(2));
  EXPECT_EQ(noted[0]["player"]["id"], cheat->id);
  EXPECT_EQ(noted[0]["count"], 13);
  EXPECT_EQ(noted[1]["player"]["name"], "player1");
}

TEST_F(HouseAdvice, TheLastEightPositionsAreCoveredUntilTheGameEndsAlsoAcrossARestart) {
  play(opening);
  play("k8 l8 f10 e11");
  crash();
  cheat = &connect();
  EXPECT_EQ(cheat->outcome(bot_game(stones(9))), "in_play");
  EXPECT_EQ(cheat->outcome(bot_game(stones(8))), "ok");
  pass(1h);
  EXPECT_EQ(cheat->outcome(bot_game(stones(16))), "in_play");
  white->act(match, just("resign"));
  EXPECT_EQ(cheat->outcome(bot_game(stones(16))), "ok");
}

TEST_F(HouseAdvice, CommonOpeningsAndCasualGamesStayOpenToAll) {
  play("h8 i9 g9 i7 i8");
  EXPECT_EQ(cheat->outcome(bot_game(stones(5))), "ok");
  start();
  play(opening);
  EXPECT_EQ(cheat->outcome(bot_game(stones(12))), "ok");
}

TEST_F(HouseAdvice, NoAnalysisIsGivenOfAGameThatPassesThroughALivePosition) {
  play(opening);
  EXPECT_EQ(ask_about(*cheat, "analyze", against("self", stones(12))), "in_play");
  const std::string copy = cheat->ok(against("self", Json::array())).value("match", "");
  for (const Point stone : stones(12)) cheat->act(copy, Json(stone));
  for (const char* stone : {"k8", "l8", "f10", "e11", "f9", "e9", "a1", "a3"})
    cheat->act(copy, stone);
  cheat->act(copy, just("resign"));
  EXPECT_EQ(cheat->outcome({{"type", "analyze"}, {"match", copy}}), "in_play");
  white->act(match, just("resign"));
  EXPECT_EQ(cheat->outcome({{"type", "analyze"}, {"match", copy}}), "ok");
}

TEST_F(HouseAdvice, ABotThatIsFedALiveGamesMovesStopsThinkingButPlaysOn) {
  const std::string mirror =
      cheat->ok(bot_game(json(R"(["h8","i9","g9","i7","i8","g8","j8","h7","g7","j9","h9","h10"])")))
          .value("match", "");
  play(opening);
  play("k8");
  cheat->act(mirror, offer("draw"));
  pass(1s);
  EXPECT_EQ(cheat->state[mirror]["status"], "playing");
  EXPECT_EQ(admin("inspect", {{"match", match}})["advice"][0]["count"], 1);
  cheat->act(mirror, "k8");
  pass(1s);
  EXPECT_THAT(cheat->state[mirror]["position"]["moves"], SizeIs(14));
  EXPECT_THAT(cheat->pushes("in_play"), SizeIs(1));
  EXPECT_THAT(admin("inspect", {{"match", match}})["advice"], SizeIs(1));
}

TEST_F(HouseAdvice, CopyingABotGameIntoARatedOneDoesNothingToIt) {
  Client& victim = *cheat;
  const std::string game =
      victim.ok(bot_game(json(R"(["h8","i9","g9","i7","i8","g8","j8","h7","g7","j9","h9","h10"])")))
          .value("match", "");
  play(opening);
  victim.act(game, "k8");
  pass(1ms);
  play("k8");
  pass(1s);
  EXPECT_THAT(victim.state[game]["position"]["moves"], SizeIs(14));
  EXPECT_THAT(victim.pushes("in_play"), IsEmpty());
}

TEST_F(HouseAdvice, CopyingAFinishedGameIntoARatedOneDoesNotBlockItsAnalysis) {
  const std::string game =
      cheat->ok(against("self", json(R"(["h8","i9","g9","i7","i8","g8","j8","h7"])")))
          .value("match", "");
  cheat->act(game, just("resign"));
  pass(1ms);
  play("h8 i9 g9 i7 i8 g8 j8 h7");
  EXPECT_EQ(cheat->outcome({{"type", "analyze"}, {"match", game}}), "ok");
}

TEST_F(HouseAdvice, NoHintAndNoBotIsGivenForTheTilesOfARatedDuelOrARankedLevel) {
  seat(*black, *white, json(R"({"rated":true,"game":"match3","options":{"mode":"duel"}})"));
  const std::string duel = match;
  const std::string level =
      black->ok(json(R"({"type":"create","game":"match3","options":{"level":1}})"))
          .value("match", "");
  for (const std::string& id : {duel, level}) {
    const auto tiles = [&] {
      return black->state[id]["position"]["boards"][0]["tiles"].get<std::string>();
    };
    std::string recoloured = tiles();
    for (char& c : recoloured) c = c == '1' ? '2' : c == '2' ? '1' : c;
    std::ranges::reverse(recoloured);
    EXPECT_EQ(ask_about(*cheat, "hint", on_tiles(recoloured)), "in_play");
    Json bot = on_tiles(tiles());
    bot["options"]["mode"] = "duel";
    bot["opponent"]["bot"] = 8;
    EXPECT_EQ(cheat->outcome(bot), "in_play");
    black->swap(id);
    const Json copy = on_tiles(tiles());
    EXPECT_EQ(ask_about(*cheat, "hint", copy), "in_play");
    black->act(id, just("resign"));
    EXPECT_EQ(ask_about(*cheat, "hint", copy), "ok");
  }
}

}  // namespace
}  // namespace inarow::host
