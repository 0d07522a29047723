#include "client-cli/games/catalog/refusals.hpp"
#include "client-cli/terminal/ui/outage.hpp"
#include "tests/client-cli/terminal/gomoku_states.hpp"

namespace inarow::terminal {
namespace {

using namespace std::chrono_literals;

class FairPlay : public InMatch {
 protected:
  void sit_with(Json game, const Json& more) {
    game.merge_patch(more);
    sit(game);
  }

  static Json tiles_for(int players) {
    Json game = R"({"game":"match3", "status":"playing",
                    "position":{"width":3, "height":3, "commitment":"c0ffee"}})"_json;
    for (int player = 1; player <= players; ++player) {
      game["seats"].push_back(player_seat(player));
      game["position"]["boards"].push_back(
          R"({"tiles":"4 3 4/2 1 3/1 2 1", "score":0, "done":false})"_json);
    }
    return game;
  }

  void rival_is(const Json& seat) {
    network.push({{"type", "presence"},
                  {"topic", "M"},
                  {"spectators", 0},
                  {"seats", Json::array({{{"connected", true}}, seat})}});
  }
};

TEST_F(FairPlay, BeforeBothHaveMovedResigningARatedGameAbortsIt) {
  sit_with(game_after({}), {{"rated", true}, {"abortable", true}, {"paired", true}});
  EXPECT_THAT(shown(), HasSubstr("Nothing is rated until both players have moved."));
  type("r");
  EXPECT_THAT(shown(), HasSubstr("off? No rating changes. Doing so often delays pairing."));
  type("y");
  EXPECT_EQ(last_action()["type"], "abort");
  change(R"({"status":"finished", "abortable":false, "result":{"reason":"aborted"}})"_json);
  EXPECT_THAT(shown(), HasSubstr("No rating has changed."));
}

TEST_F(FairPlay, AfterThatItIsAResignationAndEarnsNoWait) {
  sit_with(game_after({"h8", "h9"}), {{"rated", true}, {"paired", true}});
  type("r");
  EXPECT_THAT(shown(), HasSubstr("Resign this game?\n"));
  type("y");
  EXPECT_EQ(last_action()["type"], "resign");
}

TEST_F(FairPlay, ACooldownSaysHowLong) {
  EXPECT_THAT(refusal_text({"forbidden", "", "cooldown", 41'200ms}), HasSubstr("again in 42 s."));
  EXPECT_THAT(refusal_text({"forbidden", "", "cooldown", 239'000ms}), HasSubstr("again in 4 min."));
}

TEST_F(FairPlay, ADuelsFirstSwapCountsDownBesideItsClock) {
  sit_with(tiles_for(2), R"({"rated":true, "abortable":true, "clock":{"running":[0,1],
      "remaining_ms":[300000,300000], "delay_ms":0, "abort_ms":30000}})"_json);
  network.pass(10s);
  EXPECT_THAT(shown(), HasSubstr("Both must swap within 0:20"));
  EXPECT_THAT(shown(), HasSubstr("4:50"));
  EXPECT_THAT(shown(), HasSubstr("x abort"));
}

TEST_F(FairPlay, ARatedDuelSaysWhyTheRivalSeemsToHaveNoScore) {
  sit_with(tiles_for(2), {{"rated", true}, {"abortable", true}});
  EXPECT_THAT(shown(), HasSubstr("Your rival's score shows once you have both swapped."));
  change({{"abortable", false}});
  EXPECT_THAT(shown(), Not(HasSubstr("rival's score")));
}

TEST_F(FairPlay, AnAbsenceOnOnesOwnTurnDoesNotCountYet) {
  sit(game_after({"h8", "h9"}));
  rival_is({{"connected", false}});
  network.pass(40s);
  EXPECT_THAT(shown(), HasSubstr("player2 is away. That counts only once it is their turn."));
  EXPECT_THAT(shown(), Not(HasSubstr("claim")));
}

TEST_F(FairPlay, ADuelIsClaimedAsAWinOnly) {
  sit(tiles_for(2));
  rival_is({{"connected", false}});
  EXPECT_THAT(shown(), HasSubstr("Finish in the lead, and you may claim the duel."));
  rival_is({{"connected", false}, {"claim_in_ms", 0}});
  EXPECT_THAT(shown(), Not(HasSubstr("draw")));
  type("!");
  EXPECT_EQ(last_action()["type"], "claim");
}

TEST_F(FairPlay, ADeclinedDrawSaysWhenTheNextMayCome) {
  sit_with(game_after({"h8", "h9"}), R"({"offer":{"id":7,"kind":"draw","by":0}})"_json);
  change(R"({"offer":null})"_json);
  EXPECT_THAT(shown(), HasSubstr("again after five moves each."));
  type("=");
  network.refuse("forbidden", {{"reason", "draw_declined"}});
  EXPECT_THAT(shown(), HasSubstr("No new draw offer until five moves each"));
}

TEST_F(FairPlay, ARematchOfferThatTheServerClosedIsNotBlamedOnTheRival) {
  sit_with(game_after({"h8", "h9"}), R"({"status":"finished", "result":{"winner":0,"reason":"left"},
      "offer":{"id":7,"kind":"rematch","by":0}})"_json);
  change(R"({"offer":null})"_json);
  EXPECT_THAT(shown(), HasSubstr("or you began another game."));
}

TEST_F(FairPlay, ABotsWeakMoveIsStillExplainedOnceItIsMade) {
  sit(game_after({"h8"}));
  network.push({{"type", "in_play"}, {"topic", "M"}});
  change({{"position", position_after({"h8", "a1"})}});
  EXPECT_THAT(shown(), HasSubstr("so the computer plays a weak move."));
  change({{"position", position_after({"h8", "a1", "h9"})}});
  EXPECT_THAT(shown(), Not(HasSubstr("weak move")));
}

TEST_F(FairPlay, TheDeclaredNumberShowsBeforeTheColourIsChosen) {
  sit_with(game_after({"h8", "h9", "h10", "h7"}),
           R"({"position":{"actions":["choose"], "step":{"kind":"choose", "declared":3}}})"_json);
  EXPECT_THAT(shown(), HasSubstr("choose a colour; fifth stones for Black to offer: 3."));
}

TEST_F(FairPlay, OnlyTheFirstHintOfARankedGameAsks) {
  sit_with(tiles_for(1), R"({"ranking":{"status":"ranked", "deadline":1798246800000}})"_json);
  EXPECT_THAT(shown(), HasSubstr("if you finish it by 2026-12-26 01:00 UTC."));
  EXPECT_THAT(shown(), HasSubstr("ranked once you register"));
  type("tn");
  EXPECT_NE(network.sent.back()["type"], "hint");
  type("ty");
  EXPECT_EQ(network.sent.back()["type"], "hint");
  change(R"({"ranking":{"status":"hinted"}})"_json);
  network.ok({{"from", "b2"}, {"to", "b1"}});
  EXPECT_THAT(shown(), HasSubstr("Hint taken: not ranked"));
  const std::size_t sent = network.sent.size();
  type("t");
  EXPECT_EQ(network.sent.size(), sent + 1);
}

TEST_F(FairPlay, ATryThatCannotCountSaysWhy) {
  sit_with(tiles_for(1), R"({"ranking":{"status":"practice"}})"_json);
  EXPECT_THAT(shown(), HasSubstr("Practice: not ranked"));
  change(R"({"ranking":{"status":"late"}})"_json);
  EXPECT_THAT(shown(), HasSubstr("Too late: not ranked"));
}

TEST_F(FairPlay, TheRivalsCommitmentMayNotChangeOnceItIsShown) {
  Json game = tiles_for(2);
  game["position"]["second"] = {{"commitment", "decaf"}};
  sit(game, client::Commitments{.commitment = "decaf", .of_seek = true});
  EXPECT_THAT(shown(), HasSubstr("Tiles sealed: c0ffee decaf"));
  change({{"position", {{"commitment", "facade"}}}});
  EXPECT_THAT(shown(), HasSubstr("Not fair"));
}

TEST_F(FairPlay, ARematchOfferWhoseCommitmentWasSpentIsMadeAgainWithANewNonce) {
  sit_with(tiles_for(2), R"({"status":"finished", "result":{"reason":"tie"}})"_json);
  type("n");
  network.ok({{"commitment", "spent"}});
  const Json first = last_action();
  network.refuse("stale");
  network.ok({{"commitment", "next"}});
  EXPECT_EQ(last_action()["commitment"], "next");
  EXPECT_NE(last_action()["nonce"], first["nonce"]);
  EXPECT_EQ(screen->rematch_commitments().value().commitment, "next");
}

}  // namespace
}  // namespace inarow::terminal
