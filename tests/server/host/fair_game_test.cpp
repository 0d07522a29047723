#include "server/store/features/fair_play.hpp"
#include "server/store/features/ratings.hpp"
#include "server/store/features/seeks.hpp"
#include "tests/server/host/rig.hpp"

// Who gets which seat, what counts as a game, and what a player may do to the rival's patience.
namespace inarow::host {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr const char* blitz =
    R"({"rated":true,"options":{"clock":{"initial_ms":300000,"increment_ms":3000}}})";
constexpr const char* rated_duel =
    R"({"rated":true,"game":"match3","options":{"mode":"duel","moves":2}})";
constexpr const char* aborted = R"({"winner":null,"reason":"aborted"})";

class FairGame : public Rig {
 protected:
  void SetUp() override {
    boot();
    one = &account("player1");
    two = &account("player2");
  }
  static Json seek(const char* fields) {
    Json request{{"type", "seek"}, {"game", "gomoku"}};
    request.update(json(fields));
    return request;
  }
  // Sets `match`, `black` and `white`.
  void pair(Client& poster, Client& taker, const char* fields = blitz) {
    taker.ok({{"type", "accept_seek"}, {"seek", poster.ok(seek(fields))["seek"]}});
    match = taker.reply.value("match", "");
    black = taker.reply["seat"] == 0 ? &taker : &poster;
    white = taker.reply["seat"] == 0 ? &poster : &taker;
    poster.look(match);
  }
  void play_briefly() {
    play("h8 h9");
    white->act(match, just("resign"));
  }
  void leave(Client& player) { player.ok({{"type", "unwatch"}, {"topic", match}}); }
  std::size_t quits_of(const Client& player) {
    return store::quits_of(store.reader(), player.id).size();
  }
  static Json claim_in(const Client& viewer, int seat) {
    return viewer.pushes("presence").back()["seats"][seat].value("claim_in_ms", Json());
  }
  void expect_nothing_rated() {
    EXPECT_EQ(state()["result"], json(aborted));
    EXPECT_THAT(store::ratings_of(store.reader(), one->id), IsEmpty());
    expect_verified(match);
  }

  Client* one = nullptr;
  Client* two = nullptr;
};

TEST_F(FairGame, RatedQuickPairingHasABalancedOpeningAndCasualAFreeOne) {
  for (const auto& [fields, opening] :
       {std::pair{R"({"rated":true,"quick":true,"options":{"rule":"renju"}})", "taraguchi10"},
        {R"({"rated":true,"quick":true,"options":{"rule":"renju","size":14}})", "swap2"},
        {R"({"rated":true,"quick":true,"options":{"rule":"caro"}})", "swap2"},
        {R"({"rated":true,"quick":true,"options":{"opening":"soosyrv8"}})", "soosyrv8"},
        {R"({"quick":true})", "free"}}) {
    one->ok(seek(fields));
    two->ok(seek(fields));
    EXPECT_EQ(one->look(one->pushes("paired").back().value("match", ""))["options"]["opening"],
              opening);
  }
  EXPECT_EQ(one->outcome(seek(R"({"rated":true,"quick":true,"options":{"opening":"free"}})")),
            "unbalanced_opening");
}

TEST_F(FairGame, ARatedSeekCannotNameItsSeat) {
  EXPECT_EQ(one->outcome(seek(R"({"rated":true,"seat":0})")), "bad_request");
  EXPECT_EQ(one->outcome(seek(R"({"seat":0})")), "ok");
}

TEST_F(FairGame, SeatsEvenOutWhoeverPostsAndWhoeverTakes) {
  int lead = 0;
  for (int game = 0; game < 12; ++game) {
    Client& newcomer = account("rival" + std::string(game + 1, 'x'));
    game % 3 == 0 ? pair(newcomer, *one) : pair(*one, newcomer);
    lead += black == one ? 1 : -1;
    EXPECT_LE(std::abs(lead), 1);
    play_briefly();
  }
}

TEST_F(FairGame, ASeatThatIsDodgedIsStillOwed) {
  pair(*one, *two);
  Client* dodger = white;
  for (int round = 0; round < 8; ++round) {
    dodger->act(match, just(round % 2 == 0 ? "abort" : "resign"));
    pass(2h);
    pair(*one, *two);
    ASSERT_EQ(white, dodger);
  }
  play("h8");
  pass(1min);
  EXPECT_EQ(state()["result"], json(aborted));
  pass(2h);
  pair(*one, *two);
  ASSERT_EQ(white, dodger);
  play_briefly();
  pair(*one, *two);
  EXPECT_EQ(black, dodger);
}

TEST_F(FairGame, ManyGamesTakenAtOnceAlternateThoughNoneHasBegun) {
  int firsts = 0;
  for (int game = 0; game < 8; ++game) {
    pair(account("rival" + std::string(game + 1, 'x')), *one,
         R"({"rated":true,"options":{"clock":{"days":3}}})");
    firsts += black == one ? 1 : 0;
  }
  EXPECT_EQ(firsts, 4);
}

TEST_F(FairGame, AnAbortedRematchCountsAsAQuitAndItsRematchKeepsTheSeats) {
  pair(*one, *two);
  play_briefly();
  Client* dodger = black;
  for (int round = 0; round < 2; ++round) {
    one->act(match, offer("rematch"));
    two->act(match, offer("rematch"));
    match = one->state[match]["rematch"].get<std::string>();
    two->look(match);
    EXPECT_EQ(one->look(match)["seats"][1]["player"]["id"], dodger->id);
    dodger->act(match, just("abort"));
  }
  EXPECT_EQ(quits_of(*dodger), 2U);
}

TEST_F(FairGame, NobodySeesHowADuelIsGoingWhileItCanBeAborted) {
  seat(*one, *two, json(rated_duel));
  Client& fan = connect();
  const Json before = fan.look(match)["position"];
  black->swap(match);
  EXPECT_EQ(fan.state[match]["position"], before);
  EXPECT_EQ(white->state[match]["position"]["boards"][0]["score"], 0);
  white->swap(match);
  EXPECT_GT(fan.state[match]["position"]["boards"][0]["score"], 0);
}

TEST_F(FairGame, ALongClockGivesALongerGraceAndOffersPutOffNoLoss) {
  seat(*one, *two, json(R"({"rated":true,"options":{"clock":{"move_ms":86400000}}})"));
  play("h8 h9");
  leave(*black);
  EXPECT_EQ(claim_in(*white, 0), 8'640'000);

  seat(*one, *two, {{"rated", true}});
  play("h8 h9");
  pass(6 * 24h);
  black->act(match, offer("draw"));
  pass(24h);
  EXPECT_EQ(state()["result"], json(R"({"winner":1,"reason":"timeout"})"));
}

TEST_F(FairGame, ARatedFirstSeatIsNotPaidForInGamesWhereTheSeatCostsNothing) {
  pair(*one, *two);
  Client* debtor = black;
  play_briefly();
  for (int game = 0; game < 3; ++game) {
    pair(*debtor, connect(), R"({"seat":1})");
    play_briefly();
  }
  pair(*one, *two);
  EXPECT_EQ(white, debtor);
}

TEST_F(FairGame, RepeatedAbortsEarnAGrowingWaitThatADayForgives) {
  for (const auto wait :
       {0min, 0min, 1min, 2min, 4min, 8min, 16min, 32min, 64min, 120min, 120min}) {
    pair(*one, *two);
    one->ok(seek("{}"));
    one->act(match, just("abort"));
    EXPECT_THAT(store::open_seeks_of(store.reader(), one->id), IsEmpty());
    if (wait == 0min) continue;
    EXPECT_EQ(one->outcome(seek("{}")), "cooldown");
    EXPECT_EQ(one->reply["retry_after_ms"], Millis{wait}.count());
    EXPECT_EQ(one->outcome({{"type", "accept_seek"}, {"seek", two->ok(seek("{}"))["seek"]}}),
              "cooldown");
    pass(wait);
  }
  pass(24h);
  pair(*one, *two);
  one->act(match, just("abort"));
  EXPECT_EQ(one->outcome(seek("{}")), "ok");
  EXPECT_EQ(quits_of(*two), 0U);
}

TEST_F(FairGame, WhoeverKeepsTheOtherWaitingOrWalksOutIsTheQuitter) {
  const auto expect_quitter = [this](const char* terms, const std::function<Client*()>& end) {
    pass(25h);
    pair(*one, *two, terms);
    const Client* quitter = end();
    for (const Client* player : {one, two}) {
      const auto is_new = [this](Instant at) { return at >= time.now() - 1h; };
      EXPECT_EQ(std::ranges::count_if(store::quits_of(store.reader(), player->id), is_new),
                player == quitter ? 1 : 0);
    }
    expect_verified(match);
  };
  expect_quitter(blitz, [this] { return pass(30s), white->act(match, just("abort")), nullptr; });
  expect_quitter(
      blitz, [this] { return leave(*black), pass(15s), white->act(match, just("abort")), black; });
  const char* swap2 = R"({"rated":true,"options":{"opening":"swap2"}})";
  expect_quitter(swap2, [this] {
    return play("h8 h9 i8"), pass(1min), black->act(match, just("abort")), nullptr;
  });
  expect_quitter(swap2, [this] {
    return pass(29s), play("h8"), pass(29s), white->act(match, just("abort")), nullptr;
  });
  expect_quitter(blitz, [this] { return pass(29s), white->act(match, just("abort")), white; });
  expect_quitter(blitz, [this] { return pass(1min), black; });
  expect_quitter(blitz, [this] {
    return play("h8 h9"), leave(*black), pass(1min), white->act(match, just("claim")), black;
  });
  expect_quitter(blitz, [this] { return play("h8 h9"), leave(*black), pass(5min), black; });
  expect_quitter(blitz, [this] { return play("h8 h9"), pass(5min), nullptr; });
  expect_quitter(blitz, [this] { return play_briefly(), nullptr; });
  expect_quitter(rated_duel, [this] { return black->swap(match), pass(30s), white; });
}

TEST_F(FairGame, AnInvitationMayBeAbortedFreely) {
  seat(*one, *two, json(blitz));
  one->act(match, just("abort"));
  EXPECT_EQ(quits_of(*one), 0U);
}

TEST_F(FairGame, ResigningOrDrawingBeforeBothHaveMovedIsAnAbort) {
  seat(*one, *two, json(blitz));
  play("h8");
  white->act(match, just("resign"));
  expect_nothing_rated();
  seat(*one, *two, json(blitz));
  black->act(match, offer("draw"));
  white->act(match, offer("draw"));
  expect_nothing_rated();
}

TEST_F(FairGame, ThreeStonesOfOneSeatAreNotBothHavingMoved) {
  seat(*one, *two,
       json(R"({"rated":true,"options":{"opening":"swap2","clock":{"initial_ms":60000}}})"));
  play("h8 h9 i8");
  EXPECT_EQ(state()["abortable"], true);
  pass(1min);
  expect_nothing_rated();
}

TEST_F(FairGame, ADuelInWhichOneNeverSwapsIsAborted) {
  seat(*one, *two, json(rated_duel));
  black->swap(match);
  pass(29s);
  EXPECT_EQ(state()["status"], "playing");
  pass(1s);
  expect_nothing_rated();

  seat(*one, *two, json(rated_duel));
  black->swap(match);
  pass(29s);
  white->swap(match);
  EXPECT_EQ(state()["abortable"], false);
  pass(5min - 29s - 1ms);
  EXPECT_EQ(state()["status"], "playing");
  pass(1ms);
  EXPECT_EQ(state()["result"]["reason"], "time_limit");
  expect_verified(match);
}

TEST_F(FairGame, AbsenceCountsOnlyWhileTheAbsentSeatIsToAct) {
  seat(*one, *two, json(blitz));
  play("h8 h9 i8 i9");
  leave(*white);
  pass(61s);
  EXPECT_EQ(claim_in(*black, 1), nullptr);
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
  play("j8");
  EXPECT_EQ(claim_in(*black, 1), 60'000);
  pass(59s);
  EXPECT_EQ(black->act(match, just("claim")), "opponent_present");
  pass(1s);
  EXPECT_EQ(black->act(match, just("claim")), "ok");
  EXPECT_EQ(state()["result"], json(R"({"winner":0,"reason":"left"})"));
}

TEST_F(FairGame, DowntimeIsNobodysAbsence) {
  notices_pauses = true;
  limits.longest_pause = 2s;
  crash();
  start();
  play("h8 h9");
  leave(*black);
  pass(10min);
  EXPECT_EQ(claim_in(*white, 0), 600'000);
  EXPECT_EQ(white->act(match, just("claim")), "opponent_present");
}

TEST_F(FairGame, WhoHasFinishedADuelAheadMayClaimIt) {
  // Equal first swaps score alike, so the one who makes a second leads.
  seat(*one, *two, json(rated_duel));
  black->swap(match);
  white->swap(match);
  leave(*white);
  pass(1min);
  EXPECT_EQ(black->act(match, just("claim")), "no_claim");
  black->swap(match);
  EXPECT_EQ(claim_in(*black, 1), 0);
  EXPECT_EQ(black->act(match, just("claim")), "ok");
  EXPECT_EQ(state()["result"], json(R"({"winner":0,"reason":"left"})"));
  expect_verified(match);
}

TEST_F(FairGame, ALiveGameClosesLiveSeeksAndRematchOffersHoweverItStarts) {
  const std::array<std::function<void()>, 3> starts{
      [this] { seat(*one, connect(), Json::object()); }, [this] { pair(connect(), *one, "{}"); },
      [this] {
        const std::string earlier = one->ok(just("history"))["matches"][1].value("match", "");
        Client& rival = one == black ? *white : *black;
        rival.act(earlier, offer("rematch"));
        EXPECT_EQ(one->act(earlier, offer("rematch")), "ok");
      }};
  for (const auto& start_live : starts) {
    const auto players = std::pair(black, white);
    seat(*one, *two, Json::object());
    play_briefly();
    const std::string finished = match;
    std::tie(black, white) = players;
    one->act(finished, offer("rematch"));
    const Json offered = two->state[finished]["offer"];
    const Json posted = one->ok(seek(blitz))["seek"];

    start_live();
    EXPECT_EQ(one->pushes("seek_closed").back()["seek"], posted);
    EXPECT_EQ(two->state[finished]["offer"], nullptr);
    EXPECT_EQ(two->act(finished, answer("accept", offered)), "stale");
    if (&start_live != &starts.back()) play_briefly();
  }
}

TEST_F(FairGame, CorrespondenceAndBotsCloseNothingAndAreNotClosed) {
  constexpr const char* slow = R"({"options":{"clock":{"days":3}}})";
  one->ok(seek(slow));
  one->ok(seek(blitz));
  seat(*one, *two, json(slow));
  one->ok(json(R"({"type":"create","game":"gomoku","opponent":{"bot":1}})"));
  EXPECT_THAT(store::open_seeks_of(store.reader(), one->id), SizeIs(2));
  seat(*one, *two, Json::object());
  EXPECT_THAT(store::open_seeks_of(store.reader(), one->id), SizeIs(1));
}

TEST_F(FairGame, AnOfferThatACrashLeftOpenCannotBeAccepted) {
  seat(*one, *two, Json::object());
  play_briefly();
  one->act(match, offer("rematch"));
  store.file().run("DELETE FROM rematch_offers");
  EXPECT_EQ(two->act(match, offer("rematch")), "no_rematch");
  EXPECT_EQ(state()["offer"], nullptr);
}

TEST_F(FairGame, TwentyStonesHoldTwoDeclinedDrawOffersOrFourWithdrawnOnes) {
  for (const auto& [reply, most] : {std::pair{"decline", 2}, {"withdraw", 4}}) {
    seat(*one, *two, json(blitz));
    int offers = 0;
    for (int stone = 0; stone < 20; ++stone) {
      for (; black->act(match, offer("draw")) == "ok"; ++offers) {
        (most == 2 ? white : black)->act(match, answer(reply, state()["offer"]));
      }
      EXPECT_EQ(black->reply["reason"], "draw_declined");
      play(to_string(Point{stone % 10, stone / 10 * 3}));
    }
    EXPECT_EQ(offers, most);
    // The rival's offer can always be taken.
    play("o15");
    black->act(match, offer("draw"));
    white->act(match, answer("decline", state()["offer"]));
    white->act(match, offer("draw"));
    EXPECT_EQ(black->act(match, offer("draw")), "ok");
    EXPECT_EQ(state()["result"]["reason"], "agreed");
  }
}

TEST_F(FairGame, SoosyrvShowsTheDeclaredNumberToWhoeverChooses) {
  start({{"rule", "renju"}, {"opening", "soosyrv8"}});
  play("h8 h9 i9");
  white->act(match, {{"type", "choose"}, {"color", "white"}});
  play("g7");
  EXPECT_EQ(state()["position"]["step"]["declared"], nullptr);
  white->act(match, {{"type", "declare"}, {"count", 6}});
  EXPECT_EQ(state()["position"]["step"]["kind"], "choose");
  EXPECT_EQ(state()["position"]["step"]["declared"], 6);
}

TEST_F(FairGame, BothSidesOfAQuickDuelHoldACommitmentFromBeforeTheirNonce) {
  Json held;
  for (Client* player : {one, two}) {
    Json request = seek(R"({"game":"match3","options":{"mode":"duel"},"quick":true,"nonce":"n"})");
    held.push_back(request["commitment"] = player->ok(just("commitment"))["commitment"]);
    EXPECT_EQ(player->ok(request)["commitment"], held.back());
  }
  match = one->pushes("paired").back().value("match", "");
  const Json sealed = one->look(match)["position"];
  EXPECT_EQ(sealed["commitment"], held[0]);
  EXPECT_EQ(sealed["second"], (Json{{"commitment", held[1]}}));
  one->act(match, just("resign"));
  EXPECT_EQ(commitment_to(Field(one->state[match]["position"]["second"]["secret"]).secret()),
            held[1]);

  Json forged = record(match);
  forged["log"][0]["events"][0]["sealed"]["second_secret"] = std::string(64, '0');
  EXPECT_THAT(match::find_departure(forged).value_or(""), ::testing::StartsWith("Entry 1"));
  expect_verified(match);
}

TEST_F(FairGame, ACommitmentThatAnotherTapHasSpentIsRefused) {
  Json create = json(R"({"type":"create","game":"match3","options":{"level":1},"nonce":"n"})");
  const Json held = create["commitment"] = one->ok(just("commitment"))["commitment"];
  match = one->ok(create).value("match", "");
  EXPECT_EQ(one->state[match]["position"]["commitment"], held);
  EXPECT_EQ(one->outcome(create), "stale");
  Json duel = seek(rated_duel);
  duel["commitment"] = held;
  EXPECT_EQ(one->outcome(duel), "stale");
  one->act(match, just("resign"));
  EXPECT_EQ(one->act(match, {{"type", "offer"}, {"kind", "rematch"}, {"commitment", held}}),
            "stale");
}

}  // namespace
}  // namespace inarow::host
