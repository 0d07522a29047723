#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

using Offers = Rig;

TEST_F(Offers, ATakebackNamesThePositionToReturnToAndTheStonesThatGo) {
  start();
  play("h8 h9 h10");
  black->act(match, offer("takeback"));
  EXPECT_EQ(white->state[match]["offer"],
            json(R"({"id":6, "kind":"takeback", "by":0, "to":2, "removes":["h10"]})"));
  play("h11");
  EXPECT_EQ(state()["offer"], nullptr);
  black->act(match, offer("takeback"));
  EXPECT_EQ(white->state[match]["offer"]["removes"], json(R"(["h10","h11"])"));
  EXPECT_EQ(white->act(match, answer("accept", state()["offer"])), "ok");
  EXPECT_EQ(state()["position"]["moves"], json(R"(["h8","h9"])"));
  EXPECT_EQ(state()["position"]["turn"], 0);
}

TEST_F(Offers, AfterATakebackTheStateIsThatOfAFreshReplayAndTheOldFifthStoneWinsNothing) {
  start();
  play("d8 a1 e8 a3 f8 a5");
  const Json fresh = state();
  play("g8");
  black->act(match, offer("takeback"));
  white->act(match, answer("accept", state()["offer"]));
  EXPECT_EQ(state(), fresh);
  play("h8");
  EXPECT_EQ(state()["result"], nullptr);
}

TEST_F(Offers, AcceptWithdrawAndAMoveHaveOneOutcomeInEveryOrder) {
  for (const char* kind : {"takeback", "draw"}) {
    std::string order = "amw";
    do {
      SCOPED_TRACE(kind + (" " + order));
      start();
      play("h8");
      Client& watcher = connect();
      watcher.look(match);
      black->act(match, offer(kind));
      const std::map<char, std::pair<Client*, Json>> racers{
          {'a', {white, answer("accept", state()["offer"])}},
          {'m', {&connect(white->token), "h9"}},
          {'w', {black, answer("withdraw", state()["offer"])}}};
      writer->paused = true;
      for (const char one : order)
        racers.at(one).first->act(match, racers.at(one).second, {{"seen", 4}});
      writer->paused = false;
      settle();

      const bool accepted = order[0] == 'a';
      EXPECT_EQ(white->reply["type"] == "ok", accepted);
      EXPECT_EQ(black->reply["type"] == "ok", order[0] == 'w');
      const bool drawn = accepted && std::string(kind) == "draw";
      EXPECT_EQ(state()["position"]["moves"].size(), drawn ? 1 : (accepted ? 0 : 2));
      EXPECT_EQ(state()["result"], drawn ? json(R"({"winner":null, "reason":"agreed"})") : Json());
      EXPECT_EQ(state()["offer"], nullptr);
      EXPECT_EQ(white->state[match], state());
      EXPECT_EQ(watcher.state[match], state());
    } while (std::next_permutation(order.begin(), order.end()));
  }
}

TEST_F(Offers, OnlyTheOtherPlayerAnswersAndOnlyTheOffererWithdraws) {
  start();
  black->act(match, offer("draw"));
  const Json open = state()["offer"];
  EXPECT_EQ(black->act(match, answer("accept", open)), "own_offer");
  EXPECT_EQ(black->act(match, answer("decline", open)), "own_offer");
  EXPECT_EQ(black->act(match, offer("draw")), "offer_open");
  EXPECT_EQ(white->act(match, answer("withdraw", open)), "not_own_offer");
  EXPECT_EQ(connect().act(match, answer("accept", open)), "not_seated");
  EXPECT_EQ(white->act(match, answer("decline", open)), "ok");
  black->act(match, offer("draw"));
  EXPECT_EQ(white->act(match, answer("accept", open)), "stale");
}

TEST_F(Offers, ADrawOfferOutlivesTheOfferersMoveAndOfferingItBackAcceptsIt) {
  start();
  black->act(match, offer("draw"));
  play("h8");
  EXPECT_EQ(white->act(match, offer("draw")), "ok");
  EXPECT_EQ(state()["series"], json(R"({"wins":[0,0], "draws":1})"));
}

TEST_F(Offers, TheyCannotBeRepeatedWithoutEnd) {
  start();
  play("h8");
  for (int i = 0; i < 3; ++i) {
    ASSERT_EQ(black->act(match, offer("takeback")), "ok");
    white->act(match, answer("decline", state()["offer"]));
  }
  EXPECT_EQ(black->act(match, offer("takeback")), "too_many_offers");
  play("h9");
  EXPECT_EQ(black->act(match, offer("takeback")), "ok");
}

TEST_F(Offers, SetUpStonesAreNotTakenBack) {
  start({{"setup", {"h8", "h9", "h10"}}});
  play("a1");
  EXPECT_EQ(black->act(match, offer("takeback")), "nothing_to_take_back");
  white->act(match, offer("takeback"));
  EXPECT_EQ(state()["offer"]["to"], 3);
}

TEST_F(Offers, ADuelHasNoTakebacksOrDraws) {
  start({{"mode", "duel"}}, "match3");
  EXPECT_EQ(black->act(match, offer("takeback")), "not_offered");
  EXPECT_EQ(black->act(match, offer("draw")), "not_offered");
  EXPECT_EQ(black->act(match, just("abort")), "too_late");
}

TEST_F(Offers, AMatchMayBeAbortedUntilBothHaveMoved) {
  start();
  play("h8");
  EXPECT_EQ(state()["abortable"], true);
  EXPECT_EQ(white->act(match, just("abort")), "ok");
  start();
  play("h8 h9");
  EXPECT_EQ(state()["abortable"], false);
  EXPECT_EQ(white->act(match, just("abort")), "too_late");
}

TEST_F(Offers, TheScoreOfASeriesFollowsThePlayersFromSeatToSeat) {
  start();
  Client* const loser = white;
  EXPECT_EQ(loser->act(match, offer("rematch")), "no_rematch");
  for (int game = 0; game < 3; ++game) {
    loser->act(match, just("resign"));
    black->act(match, offer("rematch"));
    ASSERT_EQ(white->act(match, answer("accept", state()["offer"])), "ok");
    match = state()["rematch"].get<std::string>();
    std::swap(black, white);
    EXPECT_EQ(black->ok({{"type", "join"}, {"match", match}})["seat"], 0);
  }
  EXPECT_EQ(state()["series"]["wins"], json("[0,3]"));
}

TEST_F(Offers, ARematchOfferLapsesEvenWhileNobodyIsLooking) {
  start();
  black->act(match, just("resign"));
  black->act(match, offer("rematch"));
  const Json offered = state()["offer"];
  black->close();
  white->close();
  pass(5min);
  EXPECT_EQ(connect(white->token).act(match, answer("accept", offered)), "stale");
}

TEST_F(Offers, TheRematchOfferOfABannedOrDeletedPlayerIsRefusedAndCloses) {
  for (const bool banned : {true, false}) {
    start();
    black->act(match, just("resign"));
    black->act(match, offer("rematch"));
    banned ? admin("ban", {{"player", black->id}}) : black->ok(just("delete_account"));
    EXPECT_EQ(white->act(match, answer("accept", white->state[match]["offer"])), "no_rematch");
    EXPECT_EQ(store::unfinished_matches(store.reader()).size(), 0);
    EXPECT_EQ(white->state[match]["offer"], nullptr);
  }
}

TEST_F(Offers, ARematchThatNobodyComesToIsAbortedUnprompted) {
  start({{"clock", {{"initial_ms", 5000}}}});
  black->act(match, just("resign"));
  black->act(match, offer("rematch"));
  white->act(match, offer("rematch"));
  EXPECT_EQ(store::unfinished_matches(store.reader()).size(), 1);
  pass(60s);
  EXPECT_EQ(store::unfinished_matches(store.reader()).size(), 0);
}

}  // namespace
}  // namespace inarow::host
