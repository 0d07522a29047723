#include <set>

#include "tests/server/games/match3/session.hpp"

namespace inarow::games {
namespace {

using namespace std::chrono_literals;

// c2-c1 makes three, and c4-c5 makes four.
constexpr const char* two_moves =
    "2 2 7 2 6/"
    "6 7 2 6 7/"
    "7 5 6 7 5/"
    "5 6 1 5 6/"
    "1 1 5 6 #";
const Json three = swap_action("c2", "c1");
const Json four = swap_action("c4", "c5");

Json practice(const Json& more) {
  Json options{{"tiles", two_moves}, {"seed", "modes"}, {"moves", 1}};
  options.update(more);
  return options;
}

TEST(Match3Solo, EachKindOfBadSwapHasItsCode) {
  const Session session(practice(Json::object()));
  const auto refusal = [&](const char* from, const char* to) {
    return session.judge(Seat::first, swap_action(from, to)).error();
  };

  EXPECT_EQ(refusal("e5", "f5").code, Code::off_board);
  EXPECT_EQ(refusal("b1", "c2").code, Code::not_adjacent);
  EXPECT_EQ(refusal("a1", "a2").code, Code::no_match);
  EXPECT_EQ(refusal("d1", "e1").reason, "blocker");
  EXPECT_EQ(complaint_of([&] { return refusal("a1", "up"); }),
            "'action.to' must be a point such as \"h8\".");
  EXPECT_EQ(complaint_of([&] {
              return session.judge(Seat::first, {{"type", "place"}});
            }),
            "'action.type' is no action of match-3.");
}

TEST(Match3Solo, ASwapsEventsTellItsWholeStory) {
  Session session(practice({{"target", 1000}}));

  const Json events = session.play(Seat::first, four).event.json().at("events");

  EXPECT_EQ(events.at(0), parse_json(R"({"type":"swap","from":"c4","to":"c5","moves_left":0})"));
  EXPECT_EQ(events.at(1), parse_json(R"({"type":"clear","cells":["a5","b5","c5","d5"],"step":1,
      "wave":1,"cause":"match","fired":[],"points":120,"goals_left":[880]})"));
  EXPECT_EQ(events.at(2), parse_json(R"({"type":"special","at":"c5","tile":"2|"})"));
  EXPECT_EQ(events.at(3).at("type"), "spawn");
}

TEST(Match3Solo, EndsWhenTheGoalsAreMetOrTheMovesRunOut) {
  const auto outcome = [](const Json& more) {
    return Session(practice(more)).play(Seat::first, three).outcome;
  };

  EXPECT_EQ(outcome({{"target", 60}}), (Outcome{Seat::first, "goals_met"}));
  EXPECT_EQ(outcome({{"target", 60}, {"moves", nullptr}}), (Outcome{Seat::first, "goals_met"}));
  EXPECT_EQ(outcome({{"target", 60000}}), (Outcome{std::nullopt, "out_of_moves"}));
  EXPECT_EQ(outcome(Json::object()), (Outcome{std::nullopt, "out_of_moves"}));
  EXPECT_EQ(outcome({{"moves", nullptr}}), std::nullopt);
}

TEST(Match3Solo, ALevelLeavesItsScoreAndStars) {
  Session session(Json{{"level", 1}});
  EXPECT_FALSE(session.game->achievement());
  session.play_hint();
  EXPECT_EQ(session.game->achievement()->stars, 0);

  while (!session.play_hint().outcome) continue;

  const Achievement kept = session.game->achievement().value();
  EXPECT_EQ(kept.level, "1");
  EXPECT_EQ(session.board().at("score"), kept.score);
  EXPECT_EQ(session.board().at("stars"), kept.stars);
  EXPECT_GE(kept.stars, 1);
}

TEST(Match3Solo, NoOtherGameLeavesAnything) {
  for (const Json& options : {Json::object(), Json{{"mode", "duel"}, {"level", 1}}}) {
    Session session(options);
    session.play_hint();
    EXPECT_FALSE(session.game->achievement());
  }
}

TEST(Match3Solo, TheSecretAndTheNonceEachChangeTheBoard) {
  std::set<Json> boards;
  for (int i = 0; i < 500; ++i) {
    const Json small{{"width", 5}, {"height", 5}};
    boards.insert(Session(small, std::to_string(i)).started.at("board"));
    boards.insert(Session(small, "secret", {std::to_string(i), ""}).started.at("board"));
  }
  EXPECT_EQ(boards.size(), 1000);
}

TEST(Match3Solo, ASeedAloneDecidesAPracticeGame) {
  Session one(Json{{"seed", "again"}}, "a", {"b", ""});
  Session two(Json{{"seed", "again"}}, "c", {"d", ""});

  EXPECT_EQ(one.play_hint().event.json(), two.play_hint().event.json());
  EXPECT_FALSE(one.game->traits().uses_secret);
  EXPECT_EQ(one.game->view({}).at("commitment"), nullptr);
}

TEST(Match3Duel, BothGetTheSameBoardAndRefillsInWhateverOrderTheyPlay) {
  Session session(Json{{"mode", "duel"}, {"moves", 5}, {"time_limit_ms", 60000}});
  EXPECT_EQ(session.game->traits().time_limit, 1min);
  std::vector<Json> firsts;
  firsts.reserve(5);
  for (int move = 0; move < 5; ++move)
    firsts.push_back(session.play_hint(Seat::first).event.json());

  for (const Json& first : firsts) {
    const Play second = session.play_hint(Seat::second);
    EXPECT_EQ(second.event.json(), first);
    const bool last = &first == &firsts.back();
    EXPECT_EQ(second.outcome, last ? std::optional(Outcome{std::nullopt, "tie"}) : std::nullopt);
  }
}

TEST(Match3Duel, EitherNonceChangesTheBoard) {
  const auto board = [](const char* first, const char* second) {
    return Session(Json{{"mode", "duel"}}, "secret", {first, second}).board();
  };

  EXPECT_NE(board("a", "b"), board("x", "b"));
  EXPECT_NE(board("a", "b"), board("a", "x"));
}

TEST(Match3Duel, WhoeverFinishesFirstWaitsAndTheHigherScoreWins) {
  Session session(practice({{"mode", "duel"}}));

  EXPECT_EQ(session.play(Seat::first, three).outcome, std::nullopt);
  EXPECT_EQ(session.judge(Seat::first, four).error().reason, "no_moves_left");
  EXPECT_EQ(session.game->hint(Seat::first).error().reason, "no_moves_left");
  EXPECT_EQ(session.play(Seat::second, four).outcome, (Outcome{Seat::second, "higher_score"}));
}

TEST(Match3Duel, TheOnlyOneToMeetTheGoalsWins) {
  Session session(practice({{"mode", "duel"}, {"target", 100}}));
  session.play(Seat::first, four);

  EXPECT_EQ(session.play(Seat::second, three).outcome, (Outcome{Seat::first, "goals_met"}));
}

TEST(Match3Duel, WhenTimeIsUpTheLeaderWins) {
  Session session(Json{{"mode", "duel"}});
  EXPECT_EQ(session.game->time_up(), (Outcome{std::nullopt, "time_limit"}));

  session.play_hint(Seat::second);

  EXPECT_EQ(session.game->time_up(), (Outcome{Seat::second, "time_limit"}));
}

TEST(Match3Daily, AllGetTheDaysBoardButTheirOwnRefills) {
  Session one(Json{{"mode", "daily"}}, "a", {"b", ""});
  Session two(Json{{"mode", "daily"}}, "c", {"d", ""});
  EXPECT_EQ(one.board(), two.board());

  one.play_hint();
  two.play_hint();

  EXPECT_NE(one.board().at("tiles"), two.board().at("tiles"));
}

TEST(Match3Daily, AnotherDaysSecretDealsAnotherBoard) {
  const Session today(Json{{"mode", "daily"}});
  Spec tomorrow = today.spec;
  tomorrow.sealed["day_secret"] = to_hex(sha256("tomorrow's"));

  EXPECT_NE(build_match3(tomorrow)->start({"one", ""}).at("board"), today.started.at("board"));
}

TEST(Match3Daily, IsEmbargoedUntilMidnightAndHasNoRematch) {
  const Traits traits = Session(Json{{"mode", "daily"}}).game->traits();

  EXPECT_EQ(traits.embargo(), Instant{Day{2026y / 12 / 26}});
  EXPECT_FALSE(traits.rematches);
  EXPECT_TRUE(traits.daily);
}

}  // namespace
}  // namespace inarow::games
