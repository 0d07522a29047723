#include "server/store/features/matches.hpp"
#include "tests/server/host/rig.hpp"

// What one visitor can make the server hold, store and compute.
namespace inarow::host {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::SizeIs;

class Costs : public Rig {
 protected:
  Client& from(const std::string& address) {
    return greet(clients.emplace_back(*this, address), "");
  }
  static std::string create(Client& client, const char* fields) {
    Json request{{"type", "create"}, {"game", "gomoku"}};
    request.update(json(fields));
    return client.ask(request).value("match", "");
  }
  void budget(int player_kibibytes, int address_kibibytes) {
    limits = {.player_storage = {player_kibibytes, 1s}, .address_storage = {address_kibibytes, 1s}};
    boot();
  }
  // Places and takes back until that is refused. Returns the bytes of the log.
  std::size_t churn(Client& client) {
    const std::string id = create(client, R"({"opponent":"self"})");
    if (id.empty()) return 0;
    while (client.act(id, "h8") == "ok" && client.act(id, offer("takeback")) == "ok") continue;
    return log_bytes(id);
  }
  std::size_t log_bytes(const std::string& id) {
    std::size_t bytes = 0;
    const auto rows = store.reader().find_match(id);
    for (const auto& entry : rows->entries) bytes += entry.body.size();
    return bytes;
  }
  void leave_until_out_of_memory() {
    black->close();
    white->close();
    pass(limits.linger);
    ASSERT_EQ(gauges().topics, 0);
  }
  Json look_again() { return connect().look(match); }
};

constexpr const char* ten_minutes = R"({"clock":{"move_ms":600000}})";

TEST_F(Costs, AMatchThatNobodyFollowsLeavesMemoryThoughItsClockRunsAndStillEndsOnTime) {
  start(json(R"({"clock":{"days":30}})"));
  play("h8 h9");
  leave_until_out_of_memory();
  pass(30 * 24h - limits.linger - 1s);
  EXPECT_THAT(store::unfinished_matches(store.reader()), SizeIs(1));
  EXPECT_EQ(gauges().topics, 0);
  pass(1s);
  EXPECT_THAT(store::unfinished_matches(store.reader()), IsEmpty());
  EXPECT_EQ(look_again()["result"], json(R"({"winner":1,"reason":"timeout"})"));
}

TEST_F(Costs, ANeighbourWhoSpendsTheAddresssBudgetStopsNoRatedDuel) {
  budget(1000, 20);
  seat(account("player1"), account("player2"),
       json(R"({"game":"match3","options":{"mode":"duel"},"rated":true})"));
  churn(connect());

  while (state()["status"] == "playing" && !HasFailure()) {
    black->swap(match);
    white->swap(match);
  }
  EXPECT_EQ(create(*black, "{}"), "");
}

TEST_F(Costs, AStartLoadsNoMatchThatLeftItsDeadlineAndEveryDowntimeIsExcusedLater) {
  start(json(ten_minutes));
  play("h8 h9");
  leave_until_out_of_memory();
  const std::size_t before = log_bytes(match);
  for (int restart = 0; restart < 3; ++restart) {
    time.advance(1min);
    boot();
    pass(10s);
    pass(10s);
  }
  EXPECT_EQ(log_bytes(match), before);
  // Two minutes, and twice the five seconds after a grace.
  EXPECT_EQ(look_again()["clock"]["remaining_ms"][0], 470'000);
  pass(465s - 1ms);
  EXPECT_EQ(look_again()["status"], "playing");
  pass(1ms);
  EXPECT_EQ(look_again()["result"]["reason"], "timeout");
  expect_verified(match);
}

TEST_F(Costs, ADeadlineThatPassesWhileTheServerIsDownEndsNothing) {
  start(json(ten_minutes));
  play("h8 h9");
  leave_until_out_of_memory();
  time.advance(1h);
  boot();
  pass(1s);
  EXPECT_EQ(look_again()["clock"]["remaining_ms"][0], 480'000);
}

TEST_F(Costs, AnOutageIsExcusedToAMatchOutOfMemoryEvenAfterACrash) {
  start(json(ten_minutes));
  play("h8 h9");
  leave_until_out_of_memory();
  notices_pauses = true;
  limits.longest_pause = 2s;
  boot();
  pass(1s);
  pass(1h);
  pass(1s);
  boot();
  EXPECT_EQ(look_again()["clock"]["remaining_ms"][0], 480'000);
}

TEST_F(Costs, NoClockRunsWhileAStartLoadsItsMatches) {
  start(json(R"({"clock":{"move_ms":5000}})"));
  play("h8 h9");
  boot([this] { time.advance(45s); });
  pass(19s);
  EXPECT_EQ(look_again()["status"], "playing");
}

TEST_F(Costs, AMatchWhoseDeadlineCannotBeStoredStaysInMemoryUntilItCan) {
  start();
  black->close();
  white->close();
  store.writes = FaultyStore::Writes::fail;
  pass(limits.linger);
  EXPECT_EQ(gauges().topics, 1);
  store.writes = FaultyStore::Writes::work;
  pass(10s);
  EXPECT_EQ(gauges().topics, 0);
}

TEST_F(Costs, APlayerStoresOnlySoMuchOnAllTheirConnectionsAndTheirNeighbourPlaysOn) {
  budget(32, 1000);
  Client& hog = connect();
  const std::size_t stored = churn(hog) + churn(connect(hog.token));
  EXPECT_GT(stored, 16U * 1024);
  EXPECT_LT(stored, 32U * 1024);
  EXPECT_EQ(hog.reply["code"], "rate_limited");
  EXPECT_GT(churn(connect()), 0U);
  pass(Millis{hog.reply["retry_after_ms"].get<int>()});
  EXPECT_NE(create(hog, "{}"), "");
}

TEST_F(Costs, AnAddressStoresOnlySoMuchWhateverItsGuests) {
  budget(32, 64);
  std::size_t stored = 0;
  for (int guest = 0; guest < 6; ++guest) stored += churn(from("10.0.0.1"));
  EXPECT_LT(stored, 64U * 1024);
  EXPECT_GT(churn(from("10.0.0.2")), 0U);
}

TEST_F(Costs, APlayerOverBudgetCanStillMoveInTurnAndResign) {
  budget(32, 1000);
  start();
  churn(*black);
  play("h8 h9 i8");
  EXPECT_EQ(black->act(match, offer("takeback")), "rate_limited");
  EXPECT_EQ(black->outcome({{"type", "chat"}, {"match", match}, {"text", "hi"}}), "rate_limited");
  EXPECT_EQ(black->outcome({{"type", "seek"}, {"game", "gomoku"}}), "rate_limited");
  EXPECT_EQ(black->act(match, just("resign")), "ok");
  black->ok(just("delete_account"));
}

TEST_F(Costs, AClassOfThirtyPlaysMatch3AllMorningWithinTheDefaultBudget) {
  Client& player = connect();
  match = create(player, R"({"game":"match3","options":{"moves":40,"seed":"class"}})");
  const std::size_t empty = log_bytes(match);
  for (int i = 0; i < 40; ++i) player.swap(match);
  const std::size_t swap_bytes =
      stored_size({store::Append{.entry = {std::string((log_bytes(match) - empty) / 40, 'x')}}});

  const Limits defaults;
  StorageBudget budget(defaults, time);
  for (auto played = 0s; played < 4h; played += 2s, time.advance(2s)) {
    for (int pupil = 0; pupil < 30; ++pupil) {
      const Requester who{"school", std::to_string(pupil)};
      ASSERT_FALSE(budget.check(who)) << played.count() << " s, " << swap_bytes << " bytes a swap";
      budget.charge(who, swap_bytes);
    }
  }
}

constexpr const char* endless_duel =
    R"({"game":"match3","opponent":{"bot":8},"options":{"mode":"duel","moves":null,"time_limit_ms":3600000}})";

TEST_F(Costs, ABotStopsPlayingADuelThatNobodyWatchesAndGoesOnWhenSomebodyDoes) {
  Client& player = connect();
  match = create(player, endless_duel);
  player.close();
  for (auto waited = 0s; waited < limits.linger; waited += 5s) pass(5s);
  const std::size_t stored = log_bytes(match);
  for (int i = 0; i < 10; ++i) pass(1min);
  EXPECT_EQ(log_bytes(match), stored);
  EXPECT_EQ(gauges().topics, 0);
  look_again();
  pass(5s);
  EXPECT_GT(log_bytes(match), stored);
}

TEST_F(Costs, ABotsMovesComeOutOfItsRivalsBudget) {
  limits = {.player_storage = {16, 1min}};
  boot();
  match = create(connect(), endless_duel);
  for (int i = 0; i < 100; ++i) pass(3s);
  EXPECT_LT(store.reader().find_match(match)->entries.size(), 25U);
}

TEST_F(Costs, AFinishedMatchIsLoadedOnceForARunOfCheapRefusals) {
  Client& player = connect();
  match = create(player, R"({"game":"match3","options":{"moves":10}})");
  for (int i = 0; i < 10; ++i) player.swap(match);
  player.close();
  Client& pest = connect();
  const Json hint{{"type", "hint"}, {"match", match}};
  EXPECT_EQ(pest.outcome(hint), "not_seated");
  store.reads_fail = true;
  for (int i = 0; i < 30; ++i) {
    pass(1s);
    EXPECT_EQ(pest.outcome(hint), "not_seated");
  }
  pass(10s);
  EXPECT_EQ(gauges().topics, 0);
}

TEST_F(Costs, AFullReaderDropsTheBusiestAddresssRequestsAndNotANewcomers) {
  limits.store_queue = 4;
  boot();
  std::vector<Client*> pests(8);
  for (Client*& pest : pests) pest = &from("10.0.0.1");
  Client& other = from("10.0.0.2");
  reader->paused = true;
  for (Client* pest : pests) pest->ask(just("profile"));
  other.ask(just("profile"));
  reader->paused = false;
  settle();
  EXPECT_EQ(other.reply["type"], "ok");
  EXPECT_EQ(std::ranges::count_if(pests, [](Client* pest) { return pest->reply["type"] == "ok"; }),
            3);
}

TEST_F(Costs, AFloodOfLoginsKeepsNobodyElseFromTheHasher) {
  limits.hash_queue = 4;
  boot();
  account("player1");
  worker->paused = true;
  const Json login{{"type", "login"}, {"name", "player1"}, {"password", password}};
  for (int i = 0; i < 8; ++i) clients.emplace_back(*this, "10.0.0.1").ask(login);
  Client& other = clients.emplace_back(*this, "10.0.0.2");
  other.ask(login);
  worker->paused = false;
  settle();
  EXPECT_EQ(other.reply["type"], "ok");
}

TEST(Lanes, AddressesTakeTurnsAndSoDoThePlayersAtEach) {
  ManualExecutor executor;
  std::atomic<long> gauge = 0;
  FairQueue lane(executor, gauge, 100);
  std::vector<std::string> served;
  for (const std::string name : {"a1", "a1", "a1", "a2", "a2", "b3", "b3"}) {
    lane.post(
        {name.substr(0, 1), name.substr(1)}, [&served, name] { served.push_back(name); }, [] {});
  }
  executor.drain();
  EXPECT_THAT(served, ElementsAre("a1", "b3", "a2", "b3", "a1", "a2", "a1"));
  EXPECT_EQ(gauge, 0);
}

TEST_F(Costs, TheLobbysListIsSharedBetweenAddressesAndPlayers) {
  const auto post = [](Client& client, int size) {
    return client.ok({{"type", "seek"}, {"game", "gomoku"}, {"options", {{"size", size}}}})
        .value("seek", "");
  };
  const std::string neighbours = post(from("10.0.0.1"), 15);
  const std::string strangers = post(from("10.0.0.2"), 15);
  const auto flood = [&](int guests) {
    for (int i = 0; i < guests; ++i) {
      Client& guest = from("10.0.0.1");
      for (int size = 9; size < 14; ++size) post(guest, size);
    }
    pass(1min);
    return connect().look("lobby")["seeks"];
  };
  const Json shown = flood(10);
  EXPECT_THAT(shown, SizeIs(50));
  EXPECT_TRUE(shown.contains(neighbours) && shown.contains(strangers));
  EXPECT_TRUE(flood(50).contains(strangers));
}

TEST_F(Costs, ADeletedPlayerLeavesAMatchThatOthersKeepOpen) {
  seat(account("Unmistakable"), connect(), Json::object());
  Client& fan = account("Onlooker");
  fan.look(match);
  for (Client* talker : {black, &fan})
    talker->ok({{"type", "chat"}, {"match", match}, {"text", "Unmistakable words"}});
  for (Client* leaver : {&fan, black})
    leaver->ok({{"type", "delete_account"}, {"password", password}});

  EXPECT_THAT(white->chat, IsEmpty());
  EXPECT_EQ(white->state[match]["seats"][0]["player"]["deleted"], true);
  EXPECT_EQ(to_text(white->heard).find("Onlooker"), std::string::npos);
  Client& newcomer = connect();
  newcomer.look(match);
  EXPECT_EQ(to_text(newcomer.heard).find("Unmistakable"), std::string::npos);
  EXPECT_EQ(white->act(match, offer("rematch")), "no_rematch");
}

TEST_F(Costs, ALineThatCrossesItsAuthorsDeletionIsNotKept) {
  start();
  Client& fan = connect();
  Client& tab = connect(fan.token);
  fan.look(match);
  writer->paused = true;
  tab.ask(just("delete_account"));
  fan.ask({{"type", "chat"}, {"match", match}, {"text", "last words"}});
  writer->paused = false;
  settle();
  EXPECT_THAT(store.reader().find_match(match)->chat, IsEmpty());
}

}  // namespace
}  // namespace inarow::host
