#include "server/match/replay.hpp"
#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Clocks : public Rig {
 protected:
  // Both first moves are made, and Black's clock runs.
  void start_timed(int initial_ms, int increment_ms = 0) {
    start({{"clock", {{"initial_ms", initial_ms}, {"increment_ms", increment_ms}}}});
    play("a1 o1");
  }
  void bring_black_to_four() { play("a2 o3 a3 o5 a4 o7"); }
  [[nodiscard]] Json remaining() const { return state()["clock"]["remaining_ms"]; }
  [[nodiscard]] std::string ending() const {
    const Json& result = state()["result"];
    return result.is_null() ? ""
                            : result["reason"].get<std::string>() + " " + to_text(result["winner"]);
  }
  void take_back(Client* asker, Client* rival) {
    ASSERT_EQ(asker->act(match, offer("takeback")), "ok");
    ASSERT_EQ(rival->act(match, answer("accept", state()["offer"])), "ok");
  }
  [[nodiscard]] Json last_presence() const {
    const auto is_presence = [](const Json& frame) { return frame["type"] == "presence"; };
    return (*std::find_if(black->heard.rbegin(), black->heard.rend(), is_presence))["seats"];
  }
};

TEST_F(Clocks, FirstMovesAreFreeAndThenTheMoverPaysAndEarnsTheIncrement) {
  start({{"clock", {{"initial_ms", 10'000}, {"increment_ms", 2000}}}});
  pass(30s);
  play("h8");
  pass(30s);
  play("h9");
  EXPECT_EQ(state()["clock"], json(R"({"remaining_ms":[10000,10000], "running":[0], "delay_ms":0,
                                       "abort_ms":null, "adjustment":null})"));
  pass(3s);
  play("h10");
  EXPECT_EQ(remaining(), json("[9000,10000]"));
}

TEST_F(Clocks, AMatchWhoseFirstMovesNeverComeIsAborted) {
  for (const char* moves : {"", "h8"}) {
    start({{"clock", {{"initial_ms", 5000}}}});
    play(moves);
    pass(59'999ms);
    EXPECT_EQ(ending(), "");
    pass(1ms);
    EXPECT_EQ(ending(), "aborted null");
    EXPECT_EQ(state()["series"], json(R"({"wins":[0,0], "draws":0})"));
  }
}

TEST_F(Clocks, TimePerMoveAndDaysPerMoveStartAfreshEachTurn) {
  for (const auto& [clock, time_a_move] :
       {std::pair<const char*, Millis>{R"({"move_ms":5000})", 5s}, {R"({"days":14})", 14 * 24h}}) {
    start({{"clock", json(clock)}});
    play("a1 o1");
    for (const char* point : {"a3", "o3", "a5"}) {
      pass(time_a_move - 1ms);
      play(point);
    }
    pass(time_a_move);
    EXPECT_EQ(ending(), "timeout 0");
  }
}

TEST_F(Clocks, TheyStayWithTheirSeatsThroughASwap) {
  start({{"opening", "swap"}, {"clock", {{"initial_ms", 10'000}, {"increment_ms", 100}}}});
  for (const char* point : {"a1", "b3", "c5"}) {
    pass(1s);
    play(point);
  }
  ASSERT_EQ(white->act(match, {{"type", "choose"}, {"color", "black"}}), "ok");
  EXPECT_EQ(remaining(), json("[8100,10100]"));
  pass(8100ms);
  EXPECT_EQ(ending(), "timeout 1");
}

TEST_F(Clocks, AWinningMoveJustBeforeTheDeadlineWins) {
  start_timed(5000);
  bring_black_to_four();
  pass(4999ms);
  writer->paused = true;
  black->act(match, "a5");
  pass(2ms);
  writer->paused = false;
  pass(1h);
  EXPECT_EQ(ending(), "five 0");
  EXPECT_EQ(state()["series"]["wins"], json("[1,0]"));
}

TEST_F(Clocks, AWinningMoveJustAfterTheDeadlineLosesThoughNoTimerHasFired) {
  start_timed(5000);
  bring_black_to_four();
  time.advance(5001ms);
  EXPECT_EQ(black->act(match, "a5"), "not_playing");
  EXPECT_EQ(ending(), "timeout 1");
  EXPECT_EQ(state()["position"]["moves"].size(), 8);
  EXPECT_EQ(state()["series"]["wins"], json("[0,1]"));
}

TEST_F(Clocks, AMoveIsJudgedAsOfItsArrivalNotOfItsTurnInTheQueue) {
  start_timed(5000);
  writer->paused = true;
  white->act(match, offer("draw"));
  pass(4s);
  black->act(match, "a2");
  pass(4s);
  writer->paused = false;
  settle();
  EXPECT_EQ(ending(), "");
  EXPECT_EQ(remaining(), json("[1000,5000]"));
}

TEST_F(Clocks, TheTimeThatACommitTakesIsNobodys) {
  start_timed(5000);
  writer->paused = true;
  black->act(match, "a2");
  pass(3s);
  writer->paused = false;
  settle();
  pass(1s);
  play("o3");
  EXPECT_EQ(remaining(), json("[5000,4000]"));
}

TEST_F(Clocks, TheMeasuredRoundTripIsAllowedUpToACap) {
  start_timed(5000);
  black->session->set_round_trip(80ms);
  white->session->set_round_trip(10s);
  pass(1s);
  play("a2");
  pass(1s);
  play("o3");
  EXPECT_EQ(remaining(), json("[4080,4250]"));
  pass(4159ms);
  EXPECT_EQ(ending(), "");
  pass(1ms);
  EXPECT_EQ(ending(), "timeout 1");
}

TEST_F(Clocks, ALinkThatSeemsSlowAtEveryMoveSoonEarnsOnlyTheRefill) {
  start_timed(60'000);
  black->session->set_round_trip(10s);
  for (int row = 2; row <= 15; ++row) {
    pass(1s);
    play(std::string(row % 2 == 0 ? "c" : "f") + std::to_string(row) +
         (row % 2 == 0 ? " i" : " l") + std::to_string(row));
  }
  EXPECT_EQ(remaining()[0], 60'000 - 14'000 + 1000 + 13 * 100);
}

TEST_F(Clocks, AFrozenServerChargesNobody) {
  notices_pauses = true;
  limits = {.rates = false};
  boot();
  start_timed(3000);
  pass(1s);
  time.advance(60s);
  play("a2");
  EXPECT_EQ(remaining(), json("[2000,3000]"));
}

TEST_F(Clocks, TheChoiceAfterThreeOpeningStonesIsMadeOnTheClockAndCannotBeAborted) {
  start({{"opening", "swap2"}, {"clock", {{"initial_ms", 600'000}}}});
  play("h8 h9 j9");
  EXPECT_EQ(white->act(match, just("abort")), "too_late");
  pass(2min);
  EXPECT_EQ(white->act(match, just("defer")), "ok");
  EXPECT_EQ(remaining(), json("[600000,480000]"));
}

TEST_F(Clocks, APlayerWhoMovesWithoutSubscribingHasNotLeft) {
  start_timed(600'000);
  white->close();
  white = &connect(white->token);
  pass(2min);
  play("a2 o3");
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
}

TEST_F(Clocks, AMinuteOfDowntimeCostsAMoverWithFiveSecondsNothingAndShowsInTheReplay) {
  start_timed(8000);
  pass(3s);
  crash(60s);
  EXPECT_EQ(state()["clock"], json(R"({"remaining_ms":[5000,8000], "running":[0], "delay_ms":15000,
      "abort_ms":null, "adjustment":{"reason":"restart", "downtime_ms":60000}})"));
  pass(19'999ms);
  EXPECT_EQ(ending(), "");
  pass(1ms);
  EXPECT_EQ(ending(), "timeout 1");

  const Json shown = match::replay(record(match)).at(4).state["clock"]["adjustment"];
  EXPECT_EQ(shown, json(R"({"reason":"restart", "downtime_ms":60000})"));
}

TEST_F(Clocks, RestartsInARowNeitherCostNorEarnTime) {
  start_timed(8000);
  pass(3s);
  for (int i = 0; i < 3; ++i) crash(60s);
  play("a2");
  EXPECT_EQ(remaining(), json("[5000,8000]"));
  EXPECT_EQ(state()["clock"]["adjustment"], nullptr);
}

TEST_F(Clocks, ADowntimeThatCouldNotBeLoggedIsStillExcusedAfterAnotherCrash) {
  start_timed(8000);
  pass(3s);
  store.writes = FaultyStore::Writes::fail;
  crash(60s);
  store.writes = FaultyStore::Writes::work;
  pass(500ms);
  crash(60s);
  EXPECT_EQ(remaining(), json("[5000,8000]"));
}

TEST_F(Clocks, APlayerWhoseMoveCouldNotBeStoredDoesNotLoseOnTime) {
  start_timed(8000);
  pass(3s);
  store.writes = FaultyStore::Writes::fail;
  EXPECT_EQ(black->act(match, "a2"), "unavailable");
  pass(60s);
  store.writes = FaultyStore::Writes::work;
  pass(1s);
  EXPECT_EQ(state()["clock"]["adjustment"], json(R"({"reason":"outage", "downtime_ms":61000})"));
  play("a2");
  EXPECT_EQ(remaining(), json("[5000,8000]"));
}

TEST_F(Clocks, NobodyIsChargedWhileTheStoreIsDownThoughTheyTryNoMove) {
  notices_pauses = true;
  // The flag would fall before the outage counts, after it counts, and not at all.
  for (const int initial_ms : {2500, 8000, 60'000}) {
    limits = {.rates = false};
    boot();
    start_timed(initial_ms);
    store.writes = FaultyStore::Writes::fail;
    store.reads_fail = true;
    for (int second = 0; second < 20; ++second) pass(1s);
    store.writes = FaultyStore::Writes::work;
    store.reads_fail = false;
    for (int second = 0; second < 3; ++second) pass(1s);
    EXPECT_EQ(state()["clock"]["adjustment"]["reason"], "outage");
    play("a2");
    // The first heartbeat that failed came after a second.
    EXPECT_EQ(remaining(), Json({initial_ms - 1000, initial_ms}));
  }
}

TEST_F(Clocks, AMomentsFailureOfTheStoreIsNoDowntime) {
  notices_pauses = true;
  limits = {.rates = false};
  boot();
  start_timed(8000);
  store.writes = FaultyStore::Writes::fail;
  pass(1s);
  store.writes = FaultyStore::Writes::work;
  for (int second = 0; second < 3; ++second) pass(1s);
  play("a2");
  EXPECT_EQ(remaining(), json("[4000,8000]"));
}

TEST_F(Clocks, ASnapshotSaysHowLongAgoTheyWereSet) {
  start_timed(8000);
  const Json before = state();
  pass(1234ms);
  Client& watcher = connect();
  EXPECT_EQ(watcher.look(match), before);
  EXPECT_EQ(watcher.heard.at(1)["elapsed_ms"], 1234);
}

TEST_F(Clocks, WhenBothPlayersVanishTheServerEndsTheMatchUnprompted) {
  for (const auto& [options, reason] :
       {std::pair{R"({"clock":{"initial_ms":5000}})", "timeout"}, std::pair{"{}", "expired"}}) {
    start(json(options));
    play("h8 h9");
    black->close();
    white->close();
    pass(7 * 24h);
    EXPECT_THAT(store::unfinished_matches(store.reader()), ::testing::IsEmpty());
    EXPECT_EQ(connect().look(match)["result"]["reason"], reason);
  }
}

TEST_F(Clocks, TakebacksFarmNoIncrementAndSetTheTimerAgain) {
  start_timed(10'000, 5000);
  for (int round = 1; round <= 3; ++round) {
    pass(1s);
    play("a2");
    pass(500ms);
    play("o3");
    take_back(black, white);
    EXPECT_EQ(remaining(), Json({10'000 - 1000 * round, 10'000 - 500 * round}));
  }
  pass(6999ms);
  EXPECT_EQ(ending(), "");
  pass(1ms);
  EXPECT_EQ(ending(), "timeout 1");
}

TEST_F(Clocks, AfterTakebacksToTheEmptyBoardBlacksOwnClockRuns) {
  start_timed(10'000, 5000);
  pass(2s);
  take_back(white, black);
  EXPECT_EQ(state()["clock"]["running"], json("[1]"));
  pass(3s);
  take_back(black, white);
  EXPECT_EQ(state()["position"]["moves"], json("[]"));
  EXPECT_EQ(remaining(), json("[8000,7000]"));
  pass(8s);
  EXPECT_EQ(ending(), "timeout 1");
}

TEST_F(Clocks, AMatchMayBeClaimedOnceTheOtherPlayerHasBeenAwayForAMinute) {
  start_timed(600'000);
  play("i8");
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
  white->close();
  EXPECT_EQ(last_presence(),
            json(R"([{"connected":true}, {"connected":false, "claim_in_ms":60000}])"));
  pass(59s);
  white = &connect(white->token);
  white->look(match);
  white->close();
  pass(59s);
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
  EXPECT_EQ(black->reply["retry_after_ms"], 1000);
  pass(1s);
  EXPECT_EQ(black->act(match, just("claim")), "ok");
  EXPECT_EQ(ending(), "left 0");
}

TEST_F(Clocks, AClaimMayBeForADrawButNotInAGameOfDays) {
  start();
  play("h8 h9 i8");
  white->close();
  pass(10min);
  EXPECT_EQ(black->act(match, {{"type", "claim"}, {"as", "draw"}}), "ok");
  EXPECT_EQ(ending(), "left null");

  start({{"clock", {{"days", 1}}}});
  play("h8 h9 i8");
  white->close();
  pass(23h);
  EXPECT_EQ(black->act(match, just("claim")), "no_claim");
}

TEST_F(Clocks, ADuelsCountdownSkipsDowntimeToo) {
  start({{"mode", "duel"}, {"time_limit_ms", 20'000}}, "match3");
  pass(5s);
  crash(1h);
  EXPECT_EQ(remaining(), json("[15000,15000]"));
  pass(30s);
  EXPECT_EQ(ending(), "time_limit null");
}

}  // namespace
}  // namespace inarow::host
