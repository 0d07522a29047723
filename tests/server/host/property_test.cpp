// Random players, good and bad, in every kind of match. Each run is named by its seed.
#include <random>

#include "server/match/verify.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Property : public Rig, public ::testing::WithParamInterface<int> {
 protected:
  std::size_t below(std::size_t bound) { return random_() % bound; }
  Json any_of(const Json& list) { return list[below(list.size())]; }
  Json any_point(int side) {
    return Point{static_cast<int>(below(side)), static_cast<int>(below(side))};
  }

  Json gomoku_action() {
    const Json& position = state()["position"];
    const bool bounded = position["step"].is_object() && position["step"]["allowed"].is_array();
    return {{"type", any_of(position["actions"])},
            {"at", bounded ? any_of(position["step"]["allowed"]) : any_point(9)},
            {"color", any_of({"black", "white"})},
            {"count", any_of({2, 10})}};
  }

  Json match3_action(Client& player) {
    Json swap = player.ask({{"type", "hint"}, {"match", match}});
    if (!swap.contains("from") || below(4) == 0)
      swap = {{"from", any_point(3)}, {"to", any_point(3)}};
    return {{"type", "swap"}, {"from", swap["from"]}, {"to", swap["to"]}};
  }

  void do_something() {
    Client& player = below(2) == 0 ? *black : *white;
    const std::size_t roll = below(100);
    if (roll < 2) return crash(Millis{below(100'000)});
    if (roll < 10) return pass(Millis{below(3000)});
    Json action = state()["game"] == "gomoku" ? gomoku_action() : match3_action(player);
    if (roll < 18) action = offer(roll < 17 ? "takeback" : "draw");
    if (roll > 70 && state()["offer"].is_object()) {
      action = answer(roll > 85 ? "accept" : "decline", state()["offer"]);
    }
    const int before = black->seq[match];
    const bool accepted = player.act(match, action) == "ok";
    ASSERT_EQ(black->seq[match], before + (accepted ? 1 : 0));
  }

  // On new connections, so that the clients under test never get a snapshot to lean on.
  void expect_patches_equal_snapshots(Client& spectator) {
    for (Client* viewer : {black, white, &spectator}) {
      Client& fresh = connect(viewer->token);
      ASSERT_EQ(fresh.look(match), viewer->state[match]);
      fresh.close();
      clients.pop_back();
    }
  }

  void run() {
    Client* spectator = &connect();
    spectator->look(match);
    for (int step = 0; step < 120 && state()["result"].is_null() && !HasFailure(); ++step) {
      do_something();
      if (!spectator->session) {
        const Json before = spectator->state[match];
        spectator = &connect(spectator->token);
        ASSERT_EQ(spectator->look(match)["position"], before["position"]) << "after a crash";
      }
      expect_patches_equal_snapshots(*spectator);
    }
    black->act(match, just("resign"));
    expect_patches_equal_snapshots(*spectator);

    expect_verified(match);
  }

 private:
  std::mt19937 random_{static_cast<unsigned>(GetParam())};
};

TEST_P(Property, GomokuPatchesRebuildTheSnapshotAndTheRecordVerifies) {
  const Json openings{"free", "pro", "long_pro", "swap", "swap2", "soosyrv8", "taraguchi10"};
  const Json rules{"freestyle", "standard", "renju", "caro", "omok"};
  start({{"size", 9},
         {"opening", openings[GetParam() % 7]},
         {"rule", rules[GetParam() % 5]},
         {"clock",
          any_of(json(R"([null, {"initial_ms":20000, "increment_ms":500}, {"move_ms":9000}])"))}});
  run();
}

TEST_P(Property, Match3PatchesRebuildTheSnapshotAndTheRecordVerifies) {
  Json options{{"seed", std::to_string(GetParam())},
               {"moves", 8},
               {"width", 5 + below(4)},
               {"colors", 4 + below(4)}};
  if (GetParam() % 2 == 0) {
    options["mode"] = "duel";
    start(options, "match3");
  } else {
    black = &connect();
    white = &connect();
    match = black->ok({{"type", "create"}, {"game", "match3"}, {"options", options}})
                .value("match", "");
    white->look(match);
  }
  run();
}

INSTANTIATE_TEST_SUITE_P(Seed, Property, ::testing::Range(0, 14));

}  // namespace
}  // namespace inarow::host
