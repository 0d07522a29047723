#include <gmock/gmock.h>

#include <sstream>

#include "tests/simulation/simulator/simulation.hpp"

namespace inarow::simulation {
namespace {

using ::testing::HasSubstr;

// One fault may break several promises, and a run stops at the first.
bool is_caught(Bug bug, Promise promise, bool in_a_cluster = false) {
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    if (runs_a_cluster(seed) != in_a_cluster) continue;
    const auto violation = run(seed, bug).violation;
    if (!violation || violation->promise != promise) continue;
    EXPECT_THAT(describe(seed, *violation), HasSubstr("--trace " + std::to_string(seed)));
    return true;
  }
  return false;
}

// By the check that says `what`, since several guard each promise.
bool is_caught_in_a_tournament(Bug bug, Promise promise, std::string_view what) {
  for (std::uint64_t seed = 1; seed <= 400; ++seed) {
    if (!runs_tournaments(seed) || runs_a_cluster(seed)) continue;
    const auto violation = run(seed, bug).violation;
    if (violation && violation->promise == promise &&
        violation->what.find(what) != std::string::npos)
      return true;
  }
  return false;
}

TEST(Simulation, KeepsEveryPromiseInEveryKindOfFault) {
  constexpr std::uint64_t seeds = INAROW_SEEDS;
  Counts reached;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
    const Report report = run(seed);
    ASSERT_FALSE(report.violation) << describe(seed, *report.violation);
    for (const auto& [what, times] : report.reached) reached[what] += times;
  }

  for (const char* common :
       {"crash", "failed commit", "unknown commit that was stored", "unknown commit that was lost",
        "failed read", "dropped connection", "retry of what was stored", "seek taken",
        "move after the faults", "adopted match", "lease that ran out"}) {
    EXPECT_GT(reached[common], 0) << common;
  }
  if (seeds < 100) return;
  for (const char* rare : {"crash during recovery",
                           "request from a connection that was given up",
                           "conflict",
                           "gap healed by a snapshot",
                           "clock excused for downtime",
                           "took_back",
                           "rematched",
                           "revealed",
                           "ended: five",
                           "ended: timeout",
                           "ended: tie",
                           "ended: time_limit",
                           "ended: agreed",
                           "ended: stopped",
                           "act refused: stale",
                           "spectator of hidden boards",
                           "spectators' chat",
                           "spectators' chat shown after the end",
                           "login",
                           "deleted player",
                           "register refused: name_taken",
                           "quick pairing",
                           "accept_seek refused: match_full",
                           "cancel_seek refused: match_full",
                           "rated result",
                           "seat that was owed",
                           "ranked daily",
                           "resumed daily",
                           "create refused: in_play",
                           "seek refused: cooldown",
                           "act refused: draw_declined",
                           "two rated results of one player in one batch",
                           "paused",
                           "stopped",
                           "cut off from the bus",
                           "cut off from the store",
                           "lost message",
                           "handover",
                           "claimed match",
                           "commit without a lease",
                           "clock excused for a takeover",
                           "node that sends its clients away",
                           "swiss round of gomoku",
                           "swiss round of match3",
                           "round_robin round of gomoku",
                           "round_robin round of match3",
                           "arena round of gomoku",
                           "arena round of match3",
                           "later round",
                           "walkover",
                           "ended: no_show",
                           "tournament left",
                           "tournament removed",
                           "tournament corrected",
                           "tournament unattended",
                           "tournament ended: completed",
                           "tournament ended: ended",
                           "result that does not count",
                           "delayed spectator",
                           "deal kept for a round",
                           "tournament pieced together"}) {
    EXPECT_GT(reached[rare], 0) << rare;
  }
}

TEST(Simulation, ASeedWithAClusterReplaysExactly) {
  static_assert(runs_a_cluster(4));
  const Report first = run(4);

  EXPECT_EQ(run(4).trace_hash, first.trace_hash);
}

TEST(Simulation, ASeedReplaysExactly) {
  std::ostringstream trace;
  const Report first = run(1);
  const Report other = run(2);

  EXPECT_EQ(run(1, Bug::none, &trace).trace_hash, first.trace_hash);
  EXPECT_NE(other.trace_hash, first.trace_hash);
  EXPECT_THAT(trace.str(), HasSubstr(R"("type":"hello")"));
}

TEST(PlantedBug, ADiskThatAcknowledgesWhatItLost) {
  EXPECT_TRUE(is_caught(Bug::lying_disk, Promise::durable));
}

TEST(PlantedBug, AStoreThatForgetsKeys) { EXPECT_TRUE(is_caught(Bug::lost_keys, Promise::once)); }

TEST(PlantedBug, AResultStoredWithoutItsRatings) {
  EXPECT_TRUE(is_caught(Bug::torn_commit, Promise::rated));
}

TEST(PlantedBug, AStoreThatForgetsLivePositions) {
  EXPECT_TRUE(is_caught(Bug::lost_positions, Promise::fair));
}

TEST(PlantedBug, APatchThatLosesAnOperation) {
  EXPECT_TRUE(is_caught(Bug::clipped_patch, Promise::in_step));
}

TEST(PlantedBug, OneSeatsSnapshotSentToAll) {
  EXPECT_TRUE(is_caught(Bug::leaked_snapshot, Promise::hidden));
}

TEST(PlantedBug, ADiskThatNeverRecovers) {
  EXPECT_TRUE(is_caught(Bug::stuck_disk, Promise::progress));
}

TEST(PlantedBug, AStoreThatTakesAFormerOwnersWrites) {
  EXPECT_TRUE(is_caught(Bug::no_fence, Promise::once, true));
}

TEST(PlantedBug, MatchesThatNobodyAdopts) {
  EXPECT_TRUE(is_caught(Bug::no_adoption, Promise::progress, true));
}

TEST(PlantedBug, ATakeoverThatForgetsTheDowntime) {
  EXPECT_TRUE(is_caught(Bug::lost_downtime, Promise::fair, true));
}

TEST(PlantedBug, APairingWhoseMatchHasTheSeatsSwapped) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::swapped_pairing, Promise::paired, "is not the game"));
}

TEST(PlantedBug, AMatchThatItsRoundLeavesOut) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::lost_pairing, Promise::paired, "did not pair"));
}

TEST(PlantedBug, ANoteWithAnotherResult) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::garbled_note, Promise::scored, "never stood"));
}

TEST(PlantedBug, AStoreThatDropsNotes) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::lost_note, Promise::progress, "is stuck"));
}

TEST(PlantedBug, AStoreThatKeepsTakenNotes) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::kept_note, Promise::progress, "never taken"));
}

TEST(PlantedBug, ADealRevealedBeforeItsRoundEnds) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::early_reveal, Promise::hidden, "is shown"));
}

TEST(PlantedBug, ALiveSnapshotForADelayedSpectator) {
  EXPECT_TRUE(
      is_caught_in_a_tournament(Bug::undelayed_snapshot, Promise::hidden, "before its delay"));
}

TEST(PlantedBug, PatchesThatLeaveOutATournamentsLog) {
  EXPECT_TRUE(is_caught_in_a_tournament(Bug::clipped_log, Promise::in_step, "/log/"));
}

}  // namespace
}  // namespace inarow::simulation
