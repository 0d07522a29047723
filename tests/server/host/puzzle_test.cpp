#include <gmock/gmock.h>

#include "server/host/puzzles/puzzle_rows.hpp"
#include "tests/server/host/rig.hpp"

namespace inarow::host {
namespace {

class Puzzles : public Rig {
 protected:
  static Json ask(Client& client, Json fields = Json::object()) {
    fields["type"] = "puzzle";
    return client.ok(std::move(fields));
  }

  static Json answer_with(Client& client, const Json& attempt, const std::string& at) {
    return client.ask({{"type", "answer"},
                       {"puzzle", attempt["puzzle"]["id"]},
                       {"ply", attempt["line"].size()},
                       {"at", at}});
  }

  // With the store's help.
  std::string right_move(const Json& attempt) {
    const auto row = store::find_puzzle(store.reader(), attempt["puzzle"]["id"].get<std::string>());
    std::vector<gomoku::Move> line;
    for (const Json& move : attempt["line"]) line.push_back(parse_point(move.get<std::string>()));
    return to_string(*puzzles::solution(settings_of(*row), line).at(0));
  }

  Json solve(Client& client, Json attempt) {
    while (attempt["status"] == "playing")
      attempt = answer_with(client, attempt, right_move(attempt));
    return attempt;
  }

  // After those moves, Black plays in a corner.
  void play_a_missed_win(const std::string& moves, bool is_public) {
    Client& first = connect();
    seat(first, connect(), {{"public", is_public}});
    play(moves + " a2");
    black->act(match, just("resign"));
  }
};

TEST_F(Puzzles, SolvingOneRaisesThePlayerAndLowersThePuzzleOnce) {
  Client& solver = account("solver");
  const Json first = ask(solver, {{"rule", "renju"}});
  EXPECT_EQ(ask(solver, {{"rule", "renju"}})["puzzle"], first["puzzle"]);
  EXPECT_NEAR(first["puzzle"]["rating"].get<int>(), 1500, 140);

  const Json solved = solve(solver, first);
  EXPECT_EQ(solved["verdict"], "solved");
  EXPECT_GT(solved["rating"]["change"], 0);
  EXPECT_NE(ask(solver, {{"rule", "renju"}})["puzzle"]["id"], first["puzzle"]["id"]);

  const Json again = ask(solver, {{"puzzle", first["puzzle"]["id"]}});
  EXPECT_EQ(again["rated"], false);
  EXPECT_LT(again["puzzle"]["rating"], first["puzzle"]["rating"]);
  EXPECT_EQ(solve(solver, again)["rating"]["value"], solved["rating"]["value"]);
}

TEST_F(Puzzles, AWrongMoveCostsOnceAndTellsNothing) {
  Client& solver = connect();
  const Json attempt = ask(solver);
  const Json wrong = answer_with(solver, attempt, "a1");
  EXPECT_EQ(wrong["verdict"], "wrong");
  EXPECT_LT(wrong["rating"]["change"], 0);
  EXPECT_EQ(wrong["position"], attempt["position"]);
  EXPECT_FALSE(wrong.contains("solution"));
  EXPECT_EQ(solve(solver, attempt)["rating"]["value"], wrong["rating"]["value"]);
  EXPECT_EQ(ask(connect(), {{"puzzle", attempt["puzzle"]["id"]}})["puzzle"], attempt["puzzle"]);
}

TEST_F(Puzzles, AnAttemptOutlastsACrashAndARetryChangesNothing) {
  Client& solver = connect();
  const Json attempt = ask(solver, {{"pick", "daily"}});
  const Json right = answer_with(solver, attempt, right_move(attempt));
  ASSERT_EQ(right["verdict"], "right");
  EXPECT_FALSE(right.contains("solution"));
  crash();

  Client& back = connect(solver.token);
  EXPECT_EQ(answer_with(back, attempt, right_move(attempt))["line"], right["line"]);
  EXPECT_EQ(answer_with(back, attempt, "a1")["code"], "stale");
  EXPECT_EQ(ask(back)["line"], right["line"]);
  const Json given_up =
      back.ok({{"type", "answer"}, {"puzzle", attempt["puzzle"]["id"]}, {"give_up", true}});
  EXPECT_EQ(given_up["solution"][0], right_move(right));
  EXPECT_LT(given_up["rating"]["change"], 0);
}

TEST_F(Puzzles, ThePuzzleOfTheDayIsTheSameForAllUntilTomorrow) {
  const auto daily = [this] { return ask(connect(), {{"pick", "daily"}})["puzzle"]["id"]; };
  const Json today = daily();
  EXPECT_EQ(daily(), today);
  pass(24h);
  EXPECT_NE(daily(), today);
}

TEST_F(Puzzles, AreFoundInPublicGamesOnlyAndOfferedToWhoMissedThem) {
  reviews = true;
  boot();
  // One of the server's own games, which it has not stored yet.
  const puzzles::Puzzle& known = *std::ranges::find_if(puzzles::built_in(), [](const auto& one) {
    gomoku::Position game({});
    for (const gomoku::Move move : one.settings.setup) game.record(gomoku::place(move.value()));
    game.record(gomoku::place({0, 1}));
    const auto found = puzzles::find_puzzles(game);
    return game.next_stone() == gomoku::Color::white && found.size() == 1 && found[0].missed &&
           found[0].puzzle.settings == one.settings;
  });
  std::string moves;
  for (const gomoku::Move move : known.settings.setup) moves += to_string(move.value()) + " ";
  for (const bool is_public : {false, true}) {
    play_a_missed_win(moves, is_public);
    pass(1s);
    EXPECT_EQ(store::find_puzzle(store.reader(), puzzles::id_of(known.settings)).has_value(),
              is_public);
  }

  const Json missed{{"type", "puzzle"}, {"pick", "missed"}};
  EXPECT_EQ(white->outcome(missed), "not_found");
  const Json attempt = black->ok(missed);
  EXPECT_EQ(attempt["rated"], false);
  EXPECT_FALSE(attempt["puzzle"].contains("match"));
  EXPECT_EQ(solve(*black, attempt)["puzzle"]["match"], match);
  EXPECT_EQ(ask(*white, {{"puzzle", attempt["puzzle"]["id"]}})["rated"], true);

  Client& player = *black;
  Client& first = account("first");
  seat(first, account("second"), {{"rated", true}});
  play(moves);
  EXPECT_EQ(player.outcome({{"type", "puzzle"}, {"puzzle", attempt["puzzle"]["id"]}}), "in_play");
  EXPECT_EQ(
      player.outcome({{"type", "answer"}, {"puzzle", attempt["puzzle"]["id"]}, {"give_up", true}}),
      "in_play");
}

TEST_F(Puzzles, AnyMissedWinCanBeTriedAgainUnlessItIsLive) {
  const std::string four_three = "e8 d8 f8 a1 g8 a15 h10 o1 h9 o15";
  play_a_missed_win(four_three, false);
  Client& player = *black;
  const Json request{{"type", "puzzle"}, {"match", match}, {"ply", 10}};
  EXPECT_EQ(player.outcome({{"type", "puzzle"}, {"match", match}, {"ply", 2}}), "no_win");
  const Json attempt = player.ok(request);
  EXPECT_EQ(attempt["rated"], false);

  Client& first = account("first");
  seat(first, account("second"), {{"rated", true}});
  play(four_three);
  EXPECT_EQ(player.outcome(request), "in_play");
  EXPECT_EQ(answer_with(player, attempt, "h8")["reason"], "in_play");
  black->act(match, just("resign"));
  EXPECT_EQ(answer_with(player, attempt, "h8")["verdict"], "right");
}

}  // namespace
}  // namespace inarow::host
