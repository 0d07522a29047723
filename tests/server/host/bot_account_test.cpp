#include "server/store/features/rated_games.hpp"
#include "server/store/features/ratings.hpp"
#include "tests/server/host/event_rig.hpp"

// Programs that play through a connection.
namespace inarow::host {
namespace {

using ::testing::IsEmpty;

class BotAccounts : public EventRig {
 protected:
  // With a name, it has an account.
  Client& bot(const std::string& name = "") {
    Client& client = clients.emplace_back(*this);
    const Json welcome = client.ok({{"type", "hello"}, {"bot", true}});
    client.id = welcome["player"].value("id", "");
    client.token = welcome.value("token", "");
    if (!name.empty()) client.ok({{"type", "register"}, {"name", name}, {"password", password}});
    return client;
  }
  static Json seek(Json fields = Json::object()) {
    fields.merge_patch({{"type", "seek"}, {"game", fields.value("game", "gomoku")}});
    return fields;
  }
  Json listed() {
    pass(1s);
    return connect().look("lobby")["bots"];
  }
};

TEST_F(BotAccounts, OneIsListedWhileItWatchesItsOwnTopicAndTakesChallenges) {
  bot().look("me");
  account("person").look("me");
  Client& engine = bot("bot");
  EXPECT_THAT(listed(), IsEmpty());
  engine.look("me");
  const Json player{{"id", engine.id}, {"name", "bot"}, {"account", true}, {"bot", true}};
  EXPECT_EQ(listed(), Json({{engine.id, {{"player", player}, {"games", {"gomoku", "match3"}}}}}));

  engine.ok({{"type", "set_preferences"}, {"games", {"match3"}}});
  engine.ok({{"type", "set_preferences"}, {"challenges", false}});
  EXPECT_THAT(listed(), IsEmpty());
  engine.ok({{"type", "set_preferences"}, {"challenges", true}});
  EXPECT_EQ(listed()[engine.id]["games"], Json({"match3"}));
  EXPECT_EQ(connect().outcome(seek({{"to", "bot"}})), "not_their_game");
  EXPECT_EQ(engine.outcome({{"type", "set_preferences"}, {"games", {"chess"}}}), "bad_request");

  admin("ban", {{"player", engine.id}});
  EXPECT_THAT(listed(), IsEmpty());
}

TEST_F(BotAccounts, NewOnesDoNotCrowdOutAnOldOne) {
  Client& old = bot("the first");
  pass(1min);
  for (char letter = 'a'; letter <= 't'; ++letter)
    bot(std::string("engine ") + letter + letter + letter).look("me");
  old.look("me");
  const Json bots = listed();
  EXPECT_EQ(bots.size(), 20U);
  EXPECT_TRUE(bots.contains(old.id));
}

TEST_F(BotAccounts, OneAcceptsAChallengeOrSaysWhyNot) {
  Client& engine = bot("engine");
  Client& person = connect();
  person.look("me");
  const std::string first = person.ok(seek({{"to", "engine"}})).value("seek", "");
  engine.ok({{"type", "decline_seek"}, {"seek", first}, {"reason", "clock"}});
  EXPECT_EQ(person.state["me"]["closed_seeks"][first]["reason"], "declined_clock");
  const Json second = person.ok(seek({{"to", "engine"}}))["seek"];
  match = engine.ok({{"type", "accept_seek"}, {"seek", second}}).value("match", "");
  EXPECT_EQ(person.state["me"]["matches"][match]["opponent"]["bot"], true);
}

TEST_F(BotAccounts, TheyArePairedOnlyWithEachOtherAndOutOfSight) {
  Client& person = connect();
  Client& engine = bot("engine");
  const Json quick = seek({{"quick", true}});
  EXPECT_EQ(engine.outcome(seek()), "bot");
  const Json bots_seek = engine.ok(quick)["seek"];
  engine.ok(seek({{"quick", true}, {"rated", true}, {"or_casual", true}}));
  const Json persons_seek = person.ok(quick)["seek"];
  pass(20s);
  EXPECT_THAT(person.pushes("paired"), IsEmpty());
  EXPECT_EQ(person.look("lobby")["seeking"], 1);
  EXPECT_EQ(person.outcome({{"type", "accept_seek"}, {"seek", bots_seek}}), "not_found");
  EXPECT_EQ(engine.outcome({{"type", "accept_seek"}, {"seek", persons_seek}}), "bot");
  bot().ok(quick);
  EXPECT_EQ(engine.pushes("paired").size(), 1U);
}

TEST_F(BotAccounts, TheyAreRatedOnlyAgainstEachOtherAndNeitherRankedNorReviewed) {
  Client& person = account("person");
  Client& engine = bot("engine");
  const Json create{{"type", "create"}, {"game", "gomoku"}, {"rated", true}};
  for (const auto& [host_side, guest_side] : {std::pair(&person, &engine), {&engine, &person}}) {
    EXPECT_EQ(host_side->outcome(seek({{"to", guest_side->id}, {"rated", true}})), "rated_bot");
    EXPECT_EQ(guest_side->outcome({{"type", "join"}, {"match", host_side->ok(create)["match"]}}),
              "rated_bot");
  }
  seat(engine, bot("another"), {{"rated", true}});
  play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
  EXPECT_EQ(state()["seats"][0]["rating"]["change"], 162);
  EXPECT_THAT(store::sides_of(store.reader(), match), IsEmpty());

  const store::RatingRow settled{"renju", {2000, 50}, 1, 0, 0, time.now()};
  const store::Transaction writes{store::SaveRating{engine.id, settled},
                                  store::SaveRating{person.id, settled}};
  ASSERT_EQ(store.commit(std::array{writes})[0], store::Outcome::committed);
  const Json rows =
      person.ok(json(R"({"type":"leaderboard","board":"rating","pool":"renju"})"))["rows"];
  ASSERT_EQ(rows.size(), 1U);
  EXPECT_EQ(rows[0]["player"]["name"], "person");
}

TEST_F(BotAccounts, InARatedEventOnlyTheirGamesWithEachOtherAreRated) {
  organise(0, R"({"system":"round_robin","rounds":null,"rated":true,"bots":true})");
  players = {&bot("engine"), &bot("another"), &account("person")};
  for (Client* player : players) EXPECT_EQ(send(*player, "enter"), "ok");
  for (const char* command : {"start", "next_round", "next_round"}) {
    ASSERT_EQ(direct(command), "ok");
    const Game game = open_games().at(0);
    EXPECT_EQ(game.first->look(game.match)["rated"],
              game.first != players[2] && game.second != players[2]);
    finish(game);
  }
}

TEST_F(BotAccounts, NoMergeTakesTheMarkAway) {
  const auto merge = [](Client& into, const Client& guest) {
    return into.outcome({{"type", "merge_guest"}, {"token", guest.token}});
  };
  Client& engine = bot("engine");
  EXPECT_EQ(merge(engine, connect()), "not_found");
  EXPECT_EQ(merge(account("person"), bot()), "not_found");
  EXPECT_EQ(merge(engine, bot()), "ok");
}

}  // namespace
}  // namespace inarow::host
