#include <gmock/gmock.h>

#include "server/store/features/retention.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Studies : public Rig {
 protected:
  void open(Json fields = Json::object()) {
    if (owner == nullptr) owner = &account("teacher");
    fields["type"] = "create_study";
    id = owner->ok(std::move(fields)).value("study", "");
  }

  // At the node that the owner sees, unless `fields` names one.
  std::string edit(Client& client, const char* command, Json fields = Json::object()) {
    fields.emplace("node", shown()["node"]);
    fields.update({{"type", "edit"}, {"study", id}, {"command", command}});
    return client.outcome(std::move(fields));
  }
  std::string edit(const char* command, Json fields = Json::object()) {
    return edit(*owner, command, std::move(fields));
  }

  Json& shown() { return owner->state.at(id); }

  std::string moves_in(const char* list) {
    std::string moves;
    for (const Json& step : shown()[list]) moves += step.value("move", "-") + " ";
    return moves;
  }

  std::vector<Json> evaluate(Client& client, bool graph = false) {
    client.heard.clear();
    client.ok({{"type", "evaluate"}, {"study", id}, {"node", shown()["node"]}, {"graph", graph}});
    return client.pushes("evaluation");
  }

  std::string id;
  Client* owner = nullptr;
};

TEST_F(Studies, AGameBranchesAndAVariationCanBePromotedOrCut) {
  start();
  play("h8 i9 j10");
  white->act(match, just("resign"));
  open({{"match", match}});
  EXPECT_EQ(moves_in("line"), "- h8 i9 j10 ");

  edit("place", {{"node", 1}, {"at", "g7"}});
  edit("place", {{"at", "g8"}});
  edit("place", {{"node", 1}, {"at", "g7"}});
  EXPECT_EQ(moves_in("siblings"), "i9 g7 ");
  edit("promote", {{"node", 5}});
  edit("go", {{"node", 0}});
  EXPECT_EQ(moves_in("line"), "- h8 g7 g8 ");

  edit("cut", {{"node", 4}});
  EXPECT_EQ(moves_in("line"), "- h8 i9 j10 ");
  EXPECT_EQ(edit("go", {{"node", 5}}), "stale");
  EXPECT_EQ(edit("cut", {{"node", 0}}), "bad_request");
}

TEST_F(Studies, TheRuleJudgesEveryMoveButNoSetUp) {
  open({{"text", "g8 a1 i8 a3 h7 a5 h9 a7"}, {"rule", "renju"}});
  edit("go", {{"node", 8}});
  EXPECT_EQ(shown()["position"]["forbidden"]["h8"], "double_three");
  EXPECT_EQ(edit("place", {{"at", "h8"}}), "double_three");
  EXPECT_EQ(edit("place", {{"at", "g8"}}), "occupied");
  EXPECT_EQ(edit("mark", {{"at", "p1"}, {"mark", "circle"}}), "off_board");

  EXPECT_EQ(edit("set_up", {{"at", "h8"}, {"color", "black"}}), "ok");
  edit("set_up", {{"at", "a1"}, {"color", nullptr}});
  EXPECT_EQ(shown()["node"], 9);
  EXPECT_EQ(shown()["position"]["rows"][14], "...............");
  for (const char* at : {"f8", "j8"}) edit("set_up", {{"at", at}, {"color", "black"}});
  EXPECT_EQ(shown()["position"]["line"].size(), 5);
  EXPECT_EQ(edit("place", {{"at", "a1"}}), "not_playing");
}

TEST_F(Studies, ASetUpInAnyOrderCanBePlayedOn) {
  open({{"rule", "renju"}});
  // In this order the last black stone would make two open threes.
  for (const char* at : {"g8", "i8", "h7", "h9", "h8"})
    edit("set_up", {{"at", at}, {"color", "black"}});
  edit("set_up", {{"at", "f8"}, {"color", "white"}});
  edit("turn", {{"color", "white"}});

  const Json made =
      owner->ok({{"type", "create"},
                 {"game", "gomoku"},
                 {"opponent", "self"},
                 {"options", {{"rule", "renju"}, {"setup", shown()["position"]["setup"]}}}});
  const Json& position = owner->state[made["match"].get<std::string>()]["position"];
  EXPECT_EQ(position["rows"], shown()["position"]["rows"]);
  EXPECT_EQ(position["turn"], 1);
}

TEST_F(Studies, OnlyWhoeverHasTheStonesEditsAndAllOfItSurvivesACrash) {
  open();
  Client& pupil = connect();
  Client& other = connect();
  EXPECT_EQ(edit(pupil, "place", {{"at", "h8"}}), "not_owner");
  EXPECT_EQ(edit("hand_over", {{"player", pupil.id}}), "not_found");
  edit(pupil, "ask");
  edit("hand_over", {{"player", pupil.id}});
  EXPECT_EQ(edit(pupil, "place", {{"at", "h8"}, {"key", "k"}}), "ok");
  EXPECT_EQ(edit(pupil, "discard"), "not_owner");
  EXPECT_EQ(edit(other, "pass"), "not_owner");
  edit("comment", {{"text", "The centre\n\x1b[2J"}});
  edit("mark", {{"at", "h9"}, {"mark", "label"}, {"text", "A"}});

  const Json before = shown();
  crash();
  owner = &connect(owner->token);
  EXPECT_EQ(owner->look(id), before);
  EXPECT_EQ(before["holder"]["id"], pupil.id);
  EXPECT_THAT(before["comment"].get<std::string>(), ::testing::Not(::testing::HasSubstr("\x1b")));
  edit("hand_over", {{"player", "everybody"}});
  EXPECT_EQ(edit(connect(other.token), "pass"), "ok");
}

TEST_F(Studies, OneThatIsSavedIsKeptAndOneThatIsNotIsDeleted) {
  retention = 24h;
  boot();
  open();
  const std::string unsaved = id;
  open();
  EXPECT_EQ(edit("save", {{"name", "Lesson 1"}}), "ok");
  owner->close();
  pass(5min);
  pass(24h * 8);
  pass(1s);

  EXPECT_FALSE(store.reader().find_match(unsaved));
  EXPECT_FALSE(store::has_logs_to_trim(store.reader()));
  owner = &connect(owner->token);
  EXPECT_EQ(owner->look("me")["studies"], Json({{id, {{"name", "Lesson 1"}}}}));
  Client& pupil = connect();
  pupil.look(id);
  owner->ok({{"type", "delete_account"}, {"password", password}});
  EXPECT_EQ(pupil.state[id]["discarded"], true);
  EXPECT_EQ(pupil.state[id]["owner"]["name"], "");
  EXPECT_EQ(connect().outcome({{"type", "watch"}, {"topic", id}}), "not_found");
}

TEST_F(Studies, AFewBytesCannotSetUpAMillionStones) {
  const auto outcome_of = [this](const std::string& node) {
    std::string text = "(;GM[4]SZ[20]";
    for (int i = 0; i < 500; ++i) text += node;
    return connect().outcome({{"type", "create_study"}, {"text", text + ")"}});
  };
  EXPECT_EQ(outcome_of(";AB[aa:tt]"), "too_large");
  EXPECT_EQ(outcome_of("(;AB[aa:tt])"), "too_large");
}

TEST_F(Studies, AGuestSavesOnlyAfterLoggingInAndARetryMakesNoSecondStudy) {
  owner = &connect();
  open({{"key", "k"}, {"text", "h8 i9"}});
  const Json first = owner->reply;
  open({{"key", "k"}, {"text", "h8 i9"}});
  EXPECT_EQ(owner->reply["study"], first["study"]);
  EXPECT_EQ(owner->reply["games"], 1);
  EXPECT_EQ(edit("save", {{"name", "Mine"}}), "account_needed");

  const std::string token = owner->token;
  owner = &account("teacher");
  owner->ok({{"type", "merge_guest"}, {"token", token}});
  EXPECT_EQ(owner->look(id)["owner"]["name"], "teacher");
  EXPECT_EQ(edit("save", {{"name", "Mine"}}), "ok");
}

TEST_F(Studies, TheEngineDeepensUntilItHasAProof) {
  open({{"text", "h8 a1 h9 a3 h10 a5"}});
  edit("go", {{"node", 2}});
  const auto deeper = evaluate(*owner);
  ASSERT_EQ(deeper.size(), 4);
  EXPECT_GT(deeper.back()["plies"], deeper.front()["plies"]);
  EXPECT_EQ(deeper.back()["last"], true);

  const auto graph = evaluate(*owner, true);
  ASSERT_EQ(graph.size(), 7);
  EXPECT_EQ(graph.back()["node"], 6);
  EXPECT_EQ(graph.back()["winner"], "black");
  EXPECT_EQ(graph.back()["line"].size(), 3);
}

TEST_F(Studies, TheEngineSaysNothingOfALiveRatedPosition) {
  Client& first = account("first");
  seat(first, account("second"), {{"rated", true}});
  play("h8 i9 j8 i7 g9 i8 i10 g7");
  open();
  for (const char* at : {"i10", "g9", "j8", "h8"}) edit("set_up", {{"at", at}, {"color", "black"}});
  for (const char* at : {"g7", "i8", "i7", "i9"}) edit("set_up", {{"at", at}, {"color", "white"}});

  for (const bool graph : {false, true}) {
    const Json push = evaluate(*owner, graph).at(0);
    EXPECT_EQ(push["refused"], "in_play");
    EXPECT_FALSE(push.contains("chance"));
  }
  black->act(match, just("resign"));
  EXPECT_TRUE(evaluate(*owner).at(0).contains("chance"));
}

TEST_F(Studies, OnePersonsEngineWorkHoldsUpNobodyElses) {
  open({{"text", "h8 i9"}});
  worker->paused = true;
  const Json request{{"type", "evaluate"}, {"study", id}, {"node", 2}};
  Client& other = connect();
  for (int i = 0; i < 5; ++i) owner->ok(request);
  other.ok(request);
  worker->paused = false;
  settle();
  EXPECT_THAT(owner->pushes("evaluation"), ::testing::SizeIs(::testing::Le(4)));
  EXPECT_EQ(other.pushes("evaluation").back()["last"], true);
}

}  // namespace
}  // namespace inarow::host
