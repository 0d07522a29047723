// Who may organise, enter and see what.

#include "tests/server/host/event_rig.hpp"

namespace inarow::host {
namespace {

using Organising = EventRig;
using EventGames = EventRig;

TEST_F(Organising, NeedsAnAccountAndSoundTerms) {
  Json create = json(R"({"type":"create_tournament","name":"A","system":"arena","minutes":5,
                         "game":"gomoku","key":"k"})");
  EXPECT_EQ(connect().outcome(create), "account_needed");

  Client& host_of_it = account("organiser");
  for (const auto& [change, outcome] : std::map<std::string, std::string>{
           {R"({"minutes":0})", "bad_request"},
           {R"({"starts_at":1798200000})", "bad_request"},
           {R"({"options":{"clock":{"days":1}}})", "bad_request"},
           {R"({"game":"match3","options":{"mode":"solo"}})", "bad_request"},
           {R"({"starts_at":1798200001000,"every_ms":3600000})", "not_moderator"}}) {
    Json changed = create;
    changed.update(json(change.c_str()));
    EXPECT_EQ(host_of_it.outcome(changed), outcome) << change;
  }
  const Json made = host_of_it.ok(create)["tournament"];
  EXPECT_EQ(host_of_it.ok(create)["tournament"], made);
  EXPECT_EQ(host_of_it.look(made.get<std::string>())["options"]["clock"]["initial_ms"], 600'000);
}

TEST_F(Organising, EntryNeedsThePasscodeAndForARatedEventAnAccount) {
  organise(0, R"({"passcode":"sesame","rated":true})");
  Client& member = account("member");
  EXPECT_EQ(send(connect(), "enter", {{"passcode", "sesame"}}), "account_needed");
  EXPECT_EQ(send(member, "enter", {{"passcode", "other"}}), "passcode");
  EXPECT_EQ(send(member, "enter", {{"passcode", "sesame"}}), "ok");
  EXPECT_EQ(send(*organiser, "enter"), "ok");
  EXPECT_EQ(connect().look(id)["entrants"], 2);

  players = {&member, organiser};
  direct("start");
  const Game game = open_games().front();
  game.first->act(game.match, "h8");
  game.second->act(game.match, "h9");
  finish(game);
  EXPECT_GT(game.first->look(game.match)["seats"][0]["rating"]["change"], 0);
}

TEST_F(Organising, OnlyTheOrganiserDirectsAndARemovedPlayerStaysOut) {
  organise(3);
  EXPECT_EQ(send(*players[0], "direct", {{"command", "start"}}), "not_organiser");
  EXPECT_TRUE(players[0]->look("me")["tournaments"].contains(id));

  EXPECT_EQ(direct("remove", {{"player", row(*players[0])["player"]["name"]}}), "ok");
  EXPECT_FALSE(players[0]->state["me"]["tournaments"].contains(id));
  restart();
  EXPECT_EQ(send(*players[0], "enter"), "removed");
  EXPECT_EQ(event()["entrants"], 2);
  EXPECT_NE(event()["log"]["1"]["player"]["name"], "");
}

TEST_F(Organising, EntriesPayForTheirMatchesAndAClassStillFits) {
  limits.rates = true;
  boot();
  organise(30, R"({"system":"round_robin","cycles":2})");
  Json another = json(
      R"({"type":"create_tournament","name":"B","system":"round_robin","cycles":2,"game":"gomoku"})");
  id = organiser->ok(another).value("tournament", "");
  EXPECT_LT(
      std::ranges::count_if(players, [this](Client* one) { return send(*one, "enter") == "ok"; }),
      20);
}

TEST_F(Organising, AGuestWhoHasEnteredIsNotMergedAway) {
  organise(1);
  const Json merge{{"type", "merge_guest"}, {"token", players[0]->token}};
  EXPECT_EQ(organiser->outcome(merge), "in_tournament");
  direct("end");
  EXPECT_EQ(organiser->outcome(merge), "ok");
}

TEST_F(Organising, EndingItLeavesGamesInPlayUncounted) {
  organise(2);
  direct("start");
  const Game game = open_games().front();
  direct("end");
  finish(game);
  EXPECT_EQ(event()["reason"], "ended");
  EXPECT_EQ(row(*game.first)["results"], ".");
  EXPECT_EQ(total_score(), 0);
}

TEST_F(Organising, AnOperatorsSeriesGoesOnUntilItIsStopped) {
  Client& viewer = connect();
  viewer.ok({{"type", "create_tournament"},
             {"name", "Hourly"},
             {"system", "arena"},
             {"minutes", 50},
             {"game", "gomoku"},
             {"public", true},
             {"token", admin_token},
             {"starts_at", millis_of(time.now() + 1min)},
             {"every_ms", 3'600'000}});
  const Instant first = time.now() + 1min;
  crash(10h + 30min);
  pass(51min);
  pass(51min);

  const Json listed = connect().look("lobby")["tournaments"];
  const auto waiting = std::find_if(listed.begin(), listed.end(),
                                    [](const Json& one) { return one["status"] == "waiting"; });
  ASSERT_EQ(listed.size(), 2);
  EXPECT_EQ((*waiting)["starts_at"], millis_of(first + 13h));
  EXPECT_EQ(admin("end", {{"match", waiting.key()}})["type"], "ok");
  pass(2h);
  EXPECT_EQ(connect().look("lobby")["tournaments"], Json::object());
}

TEST_F(Organising, ItsChatIsKeptAndCanBeReported) {
  organise(2);
  players[0]->ok({{"type", "chat"}, {"topic", id}, {"text", "Hello"}});
  EXPECT_THAT(players[1]->chat, ::testing::ElementsAre("Hello"));
  restart();
  EXPECT_THAT(organiser->chat, ::testing::ElementsAre("Hello"));

  const auto report = [this](const Client& whom) {
    return connect().outcome(
        {{"type", "report"}, {"player", whom.id}, {"reason", "abuse"}, {"match", id}});
  };
  EXPECT_EQ(report(*players[0]), "ok");
  EXPECT_EQ(report(*organiser), "ok");
  EXPECT_EQ(report(*players[1]), "not_in_match");
}

TEST_F(Organising, RetentionKeepsItsGamesWhileItRunsAndThenDeletesAll) {
  retention = 1h;
  boot();
  organise(2);
  direct("start");
  const Game game = open_games().front();
  finish(game);
  pass(2h);
  EXPECT_TRUE(download(game.match));

  direct("end");
  pass(2h);
  EXPECT_FALSE(store.reader().find_match(game.match));
  EXPECT_FALSE(store.reader().find_match(id));
  EXPECT_EQ(connect(organiser->token).look("me")["tournaments"], Json::object());
}

TEST_F(EventGames, ComeThroughOnesOwnTopicAndCloseOnesSeeks) {
  organise(2);
  Client& player = *players[0];
  player.look("me");
  player.ok({{"type", "seek"}, {"game", "gomoku"}});
  direct("start");
  const Game game = open_games().front();

  EXPECT_EQ(player.state["me"]["matches"][game.match]["tournament"], id);
  EXPECT_EQ(player.state["me"]["seeks"], Json::object());
  EXPECT_EQ(player.act(game.match, just("abort")), "too_late");
  finish(game);
  EXPECT_EQ(player.act(game.match, offer("rematch")), "no_rematch");
}

TEST_F(EventGames, ShareADealThatIsHiddenUntilTheRoundIsOver) {
  organise(4, R"({"game":"match3"})");
  direct("start");
  const auto games = open_games();
  const auto tiles_in = [](const Game& game) {
    return game.first->look(game.match)["position"]["boards"][0]["tiles"];
  };
  const Json deal = tiles_in(games[0]);
  EXPECT_EQ(tiles_in(games[1]), deal);
  EXPECT_EQ(games[0].first->outcome({{"type", "hint"}, {"match", games[0].match}}), "no_hints");

  finish(games[0]);
  Json hidden = games[1].first->look(games[0].match)["position"];
  EXPECT_FALSE(hidden.contains("secret"));
  EXPECT_EQ(hidden["boards"][0]["tiles"], Json());
  EXPECT_EQ(download(games[0].match).error().code, Code::not_playing);

  finish(games[1]);
  EXPECT_TRUE(games[1].first->state[games[0].match]["position"].contains("secret"));
  expect_verified(games[0].match);
  direct("next_round");
  EXPECT_NE(tiles_in(open_games()[0]), deal);
}

TEST_F(EventGames, ReachSpectatorsLateAlsoAcrossARestart) {
  organise(2, R"({"delay_ms":20000})");
  direct("start");
  Game game = open_games().front();
  const auto moves = [&game](Client& viewer) {
    return viewer.state[game.match]["position"]["moves"].size();
  };
  for (Client* viewer : {organiser, game.second}) viewer->look(game.match);
  game.first->act(game.match, "h8");
  pass(10s);
  game.second->act(game.match, "h9");
  EXPECT_EQ(moves(*game.second), 2);
  EXPECT_EQ(moves(*organiser), 0);
  pass(10s);
  EXPECT_EQ(moves(*organiser), 1);

  restart();
  game = open_games().front();
  organiser->look(game.match);
  EXPECT_EQ(moves(*organiser), 1);
  finish(game);
  const Json patched = organiser->state[game.match];
  EXPECT_EQ(patched["status"], "finished");
  EXPECT_EQ(patched, organiser->look(game.match));
}

}  // namespace
}  // namespace inarow::host
