// Who is paired, what counts, and when an event ends.

#include <set>

#include "tests/server/host/event_rig.hpp"

namespace inarow::host {
namespace {

using Swiss = EventRig;
using RoundRobin = EventRig;
using Arena = EventRig;

TEST_F(Swiss, AnOddFieldGivesNoSecondByeAndNoneAfterAForfeitWon) {
  organise(7, R"({"rounds":5})");
  direct("start");
  const Game first = open_games().front();
  direct("set_result", {{"match", first.match}, {"winner", 1}, {"forfeit", true}});
  for (int round = 1; round <= 5; ++round, direct("next_round")) finish_round();

  EXPECT_EQ(event()["reason"], "completed");
  EXPECT_EQ(total_score(), 5 * 4);
  for (const Client* player : players) {
    const auto results = row(*player)["results"].get<std::string>();
    EXPECT_LE(std::ranges::count(results, 'b'), player == first.second ? 0 : 1) << results;
  }
}

TEST_F(Swiss, LeavingAndEnteringAroundEachPairingEarnsNothing) {
  organise(5);
  Client& dodger = *players.back();
  for (const char* command : {"start", "next_round", "next_round"}) {
    send(dodger, "leave");
    direct(command);
    send(dodger, "enter");
    finish_round();
  }
  EXPECT_EQ(row(dodger)["score"], 0);
  EXPECT_EQ(row(dodger)["results"], "...");
}

TEST_F(Swiss, EachRoundShowsWhatHappenedToALatecomerAndANoShow) {
  organise(2);
  direct("start");
  const Game game = open_games().front();
  game.first->act(game.match, "h8");
  Client& late = add_player();
  add_player();
  pass(1min);
  EXPECT_EQ(row(*game.second)["status"], "absent");

  send(*game.second, "enter");
  direct("next_round");
  EXPECT_EQ(row(*game.first)["results"], "+*");
  EXPECT_EQ(row(*game.second)["results"], "-*");
  EXPECT_EQ(row(late)["results"], ".*");
}

TEST_F(Swiss, OnlyWhoFailedToComeIsAbsent) {
  organise(6);
  direct("start");
  const auto games = open_games();
  games[0].first->act(games[0].match, just("resign"));
  games[1].second->ok({{"type", "join"}, {"match", games[1].match}});
  pass(1min);

  std::vector<std::string> found;
  for (const Game& game : games) {
    for (const Client* one : {game.first, game.second})
      found.push_back(row(*one)["results"].get<std::string>() +
                      row(*one)["status"].get<std::string>());
    expect_verified(game.match);
  }
  EXPECT_THAT(found, ::testing::ElementsAre("0active", "1active", "-absent", "+active", "-absent",
                                            "-absent"));
  EXPECT_EQ(event()["games"][games[2].match]["result"],
            json(R"({"winner":null,"reason":"no_show"})"));

  direct("next_round");
  for (const Client* absent : {games[1].first, games[2].first, games[2].second})
    EXPECT_EQ(row(*absent)["results"], "-.");
}

TEST_F(Swiss, WhoCameAndWentIsNotAbsentWhicheverSeatMovesFirst) {
  organise(2, R"({"options":{"setup":["h8"],"clock":{"initial_ms":3600000}}})");
  direct("start");
  const Game game = open_games().front();
  game.first->look(game.match);
  game.first->ok({{"type", "unwatch"}, {"topic", game.match}});
  pass(3min);
  pass(3min);
  EXPECT_EQ(row(*game.first)["results"], "+");
}

TEST_F(Swiss, ARepeatedNoteCostsNoLoad) {
  organise(4);
  direct("start");
  const Game game = open_games().front();
  finish(game);
  store.reads_fail = true;
  host->services().router.submit(id, {store::Note{id, game.match, R"({"reason":"five"})"}});
  settle();
  EXPECT_EQ(send(*organiser, "standings"), "ok");
}

TEST_F(Swiss, WhoCameBeforeARestartIsNotAbsent) {
  organise(2);
  direct("start");
  const Game game = open_games().front();
  game.second->look(game.match);
  restart(5s);
  pass(2min);
  EXPECT_EQ(row(*game.second)["results"], "+");
}

TEST_F(Swiss, EndsWhenEverybodyHasLeft) {
  organise(4);
  direct("start");
  finish_round();
  for (Client* player : players) send(*player, "leave");
  pass(5min);
  EXPECT_EQ(event()["reason"], "too_few_players");
}

TEST_F(Swiss, EndsWhenOnePlayerIsLeft) {
  organise(2);
  direct("start");
  finish_round();
  send(*players[0], "leave");
  EXPECT_EQ(direct("next_round"), "ok");
  EXPECT_EQ(event()["reason"], "too_few_players");
  EXPECT_EQ(total_score(), 1);
}

TEST_F(Swiss, EndsWhenNoLegalPairingRemains) {
  organise(2);
  direct("start");
  finish_round();
  direct("next_round");
  EXPECT_EQ(event()["reason"], "no_pairing");
  EXPECT_EQ(send(connect(), "enter"), "not_playing");
}

TEST_F(Swiss, WaitsForALongLastGame) {
  organise(2, R"({"rounds":1,"options":{"clock":{"days":30}}})");
  direct("start");
  const Game game = open_games().front();
  game.first->act(game.match, "h8");
  pass(24h * 29);
  game.second->act(game.match, "h9");
  pass(24h * 29);
  EXPECT_EQ(event()["status"], "playing");
  EXPECT_EQ(send(connect(), "enter"), "too_late");

  pass(24h * 2);
  EXPECT_EQ(event()["reason"], "completed");
  EXPECT_EQ(row(*game.second)["score"], 1);
}

TEST_F(Swiss, ALastGameThatEndsAsTheServerDiesCountsOnce) {
  organise(2, R"({"rounds":1})");
  direct("start");
  const Game game = open_games().front();
  store.writes = FaultyStore::Writes::land_unconfirmed;
  EXPECT_EQ(game.second->act(game.match, just("resign")), "unavailable");
  store.writes = FaultyStore::Writes::work;
  restart();
  pass(1s);
  pass(1s);

  EXPECT_EQ(event()["reason"], "completed");
  EXPECT_EQ(total_score(), 1);
}

TEST_F(Swiss, ARoundWhoseCommitWasNotConfirmedIsPairedOnce) {
  organise(4);
  store.writes = FaultyStore::Writes::land_unconfirmed;
  EXPECT_EQ(direct("start", {{"key", "k"}}), "unavailable");
  store.writes = FaultyStore::Writes::work;
  restart();

  EXPECT_EQ(direct("start", {{"key", "k"}}), "ok");
  EXPECT_EQ(direct("end", {{"key", "k"}}), "bad_request");
  EXPECT_EQ(admin("matches", Json::object())["matches"].size(), 2);
  EXPECT_EQ(open_games().size(), 2);
}

TEST_F(Swiss, ShowsTieBreaksInWhichAnUnplayedRoundIsAGameAgainstOnesOwnScore) {
  organise(3, R"({"rounds":1})");
  direct("start");
  const Game game = open_games().front();
  finish(game);

  for (const Client* player : players) {
    const bool had_bye = player != game.first && player != game.second;
    EXPECT_EQ(row(*player)["buchholz"], player == game.first ? 0 : 1);
    EXPECT_EQ(row(*player)["sonneborn_berger"], had_bye ? 1 : 0);
  }
}

TEST_F(Swiss, GoesOnWithoutPlayersWhoAreBannedOrDeleted) {
  organise(6);
  direct("start");
  const Game game = open_games().front();
  admin("ban", {{"player", game.first->id}});
  finish_round();
  game.second->ok({{"type", "delete_account"}});
  direct("next_round");

  EXPECT_EQ(open_games().size(), 2);
  EXPECT_EQ(row(*game.first)["results"], "0.");
  EXPECT_EQ(row(*game.second)["status"], "left");
  EXPECT_EQ(row(*game.second)["player"]["name"], "");
}

TEST_F(Swiss, RunsItselfOnceItsOrganiserIsBannedOrDeleted) {
  organise(4);
  direct("start");
  direct("announce", {{"text", "Welcome"}});
  organiser->ok({{"type", "delete_account"}, {"password", password}});
  organiser = players[0];
  finish_round();
  pass(1s);
  pass(30s);

  EXPECT_EQ(event()["round"], 2);
  EXPECT_EQ(event()["log"]["3"]["text"], "");
  EXPECT_EQ(event()["log"]["4"]["type"], "unattended");
}

TEST_F(Swiss, ACorrectionChangesTheStandingsButNoGameThatHasBegun) {
  organise(4);
  direct("start");
  const Game game = open_games().front();
  finish_round();
  direct("next_round");
  Json games = event()["games"];
  EXPECT_EQ(direct("set_result", {{"match", game.match}, {"winner", nullptr}}), "ok");

  games[game.match]["result"] = json(R"({"winner":null,"reason":"adjudicated"})");
  EXPECT_EQ(event()["games"], games);
  EXPECT_EQ(row(*game.first)["score"], 0.5);
  EXPECT_EQ(event()["log"]["4"]["by"], "organiser");
  EXPECT_EQ(event()["log"]["4"]["seats"][0]["id"], game.first->id);
}

TEST_F(Swiss, ARulingOnAGameInPlayOutlastsItsEnd) {
  organise(4);
  direct("start");
  const Game game = open_games().front();
  direct("set_result", {{"match", game.match}, {"winner", 1}});
  EXPECT_EQ(direct("next_round"), "round_in_play");
  finish(game);
  EXPECT_EQ(row(*game.second)["results"], "1");
}

TEST_F(Swiss, WithAStartTimeNeedsNoOrganiserAndNoViewer) {
  organise(4, R"({"starts_at":86400000,"break_ms":5000})");
  restart();
  organiser->ok({{"type", "unwatch"}, {"topic", id}});
  pass(1h);
  EXPECT_EQ(gauges().topics, 0);

  pass(23h);
  EXPECT_EQ(connect(players[0]->token).reply["matches"].size(), 1);
  organiser->look(id);
  finish_round();
  EXPECT_EQ(event()["next_round_at"], millis_of(time.now() + 5s));
  pass(4s);
  direct("announce", {{"text", "That puts nothing off"}});
  pass(1s);
  EXPECT_EQ(event()["round"], 2);
}

TEST_F(RoundRobin, EverybodyMeetsEverybodyOnceInEachSeat) {
  organise(5, R"({"system":"round_robin","cycles":2})");
  EXPECT_EQ(event()["rounds"], 10);
  direct("start");
  EXPECT_EQ(send(connect(), "enter"), "too_late");
  for (int round = 1; round <= 10; ++round, direct("next_round")) finish_round();

  std::set<Json> pairs;
  for (const Json& game : event()["games"]) pairs.insert(game["seats"]);
  EXPECT_EQ(pairs.size(), 20);
  EXPECT_EQ(total_score(), 20);
  EXPECT_EQ(event()["reason"], "completed");
}

TEST_F(RoundRobin, WhoeverHasWithdrawnForfeitsWithNoMatch) {
  organise(4, R"({"system":"round_robin"})");
  direct("start");
  finish_round();
  send(*players[0], "leave");
  direct("next_round");

  EXPECT_EQ(open_games().size(), 1);
  EXPECT_EQ(row(*players[0])["results"].get<std::string>().back(), '-');
  EXPECT_EQ(total_score(), 3);
}

TEST_F(RoundRobin, AtDaysPerMoveAllRoundsRunAtOnce) {
  organise(4, R"({"system":"round_robin","starts_at":1000,"options":{"clock":{"days":2}}})");
  pass(1s);
  EXPECT_EQ(open_games().size(), 6);

  const Game game = open_games().front();
  pass(49h);
  EXPECT_EQ(event()["games"][game.match]["result"]["winner"], 1);
}

TEST_F(Arena, PairsAgainAtOnceButNeverTheSameTwo) {
  organise(4, R"({"system":"arena","minutes":10})");
  direct("start");
  const auto first = open_games();
  finish(first[0]);
  EXPECT_EQ(open_games().size(), 1);

  finish(first[1]);
  ASSERT_EQ(open_games().size(), 2);
  for (const Game& game : open_games())
    EXPECT_EQ(row(*game.first)["score"], row(*game.second)["score"]);
}

TEST_F(Arena, APausedPlayerIsNotPairedUntilTheyComeBack) {
  organise(2, R"({"system":"arena","minutes":10})");
  direct("start");
  send(*players[0], "leave");
  finish_round();
  EXPECT_THAT(open_games(), ::testing::IsEmpty());

  send(*players[0], "enter");
  EXPECT_EQ(open_games().size(), 1);
}

TEST_F(Arena, AGameInPlayAtTheEndStillCounts) {
  organise(2, R"({"system":"arena","minutes":1})");
  direct("start");
  const Game game = open_games().front();
  game.first->act(game.match, "h8");
  game.second->act(game.match, "h9");
  pass(2min);
  EXPECT_EQ(event()["status"], "playing");

  finish(game);
  EXPECT_EQ(event()["reason"], "completed");
  EXPECT_EQ(event()["games"].size(), 1);
  EXPECT_EQ(total_score(), 1);
}

TEST_F(Arena, GivesAPlayerAtMostOneGameInTenSeconds) {
  limits.rates = true;
  boot();
  organise(2, R"({"system":"arena","minutes":10})");
  direct("start");
  finish_round();
  pass(9s);
  EXPECT_THAT(open_games(), ::testing::IsEmpty());
  pass(1s);
  EXPECT_EQ(open_games().size(), 1);
}

TEST_F(Arena, ALargeOneSendsFewPatchesAndEachPlayerTheirOwnPlace) {
  organise(120, R"({"system":"arena","minutes":10})");
  direct("start");
  EXPECT_EQ(event()["entrants"], 120);
  EXPECT_EQ(event()["players"].size(), 50);
  EXPECT_LE(event()["games"].size(), 16);

  const int before = organiser->seq[id];
  for (Client* player : players) {
    const Json games = connect(player->token).reply["matches"];
    if (!games.empty()) player->act(games[0].get<std::string>(), just("resign"));
  }
  EXPECT_EQ(organiser->seq[id], before);
  pass(1s);
  EXPECT_LE(organiser->seq[id], before + 2);

  Client& loser = *players[0];
  const Json place = loser.pushes("standing").back()["standing"];
  EXPECT_GT(place["rank"], 60);
  send(loser, "standings", {{"player", loser.id}});
  EXPECT_EQ(loser.reply["players"][loser.id]["rank"], place["rank"]);
  send(loser, "leave");
  EXPECT_EQ(loser.pushes("standing").back()["standing"]["status"], "left");
}

}  // namespace
}  // namespace inarow::host
