#include <gmock/gmock.h>

#include "tests/server/games/match3/session.hpp"

namespace inarow::games {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string secret_hex = to_hex(context_from("secret").secret.bytes);
const std::string day_secret_hex = to_hex(context_from("secret").day_secret.bytes);
constexpr std::optional<Seat> spectator;

// Equal to the whole of a board that is hidden, so that no member can be added unnoticed.
Json score_and_moves_of(const Json& board) {
  return {{"score", board.at("score")},
          {"moves_left", board.at("moves_left")},
          {"done", board.at("moves_left") == 0},
          {"tiles", nullptr},
          {"goals", nullptr},
          {"jelly", nullptr},
          {"stars", nullptr}};
}

// All that a viewer gets, but for the boards.
Json without_boards(Json position) {
  position.erase("boards");
  return position;
}

TEST(Match3Hiding, RivalAndSpectatorsOfADuelSeeOnlyScoreAndMovesUntilBothFinish) {
  Session session(Json{{"mode", "duel"}, {"level", 3}});
  const Json fixed = without_boards(build_match3(session.spec)->view({spectator}));
  EXPECT_THAT(to_text(fixed), Not(HasSubstr(secret_hex)));
  EXPECT_TRUE(session.game->traits().hides);

  for (const Seat seat : both_seats) {
    while (session.board(seat).at("done") == false) {
      const Play played = session.play_hint(seat);
      const bool over = played.outcome.has_value();
      EXPECT_EQ(parse_json(session.game->animation(seat, played.event, {seat, over})),
                played.event.json().at("events"));
      for (const auto viewer : {spectator, std::optional(other(seat))}) {
        EXPECT_EQ(session.game->animation(seat, played.event, {viewer, over}), "");
        const Json seen = session.game->view({viewer, over});
        const Json own = session.board(seat);
        EXPECT_EQ(seen.at("boards").at(number_of(seat)), over ? own : score_and_moves_of(own));
        EXPECT_EQ(without_boards(seen) == fixed, !over);
      }
    }
  }
}

TEST(Match3Hiding, ADailyShowsOthersNothingUntilItsDayCloses) {
  Session session(Json{{"mode", "daily"}});
  EXPECT_TRUE(session.game->traits().hides);
  for (bool over = false; !over;) {
    const Play played = session.play_hint();
    over = played.outcome.has_value();
    const Json watched = session.game->view({spectator, over, true});
    const Json own = session.game->view({Seat::first, over, true});
    EXPECT_EQ(own.at("boards").at(0), played.event.json().at("resting"));
    EXPECT_EQ(watched.at("boards").at(0), score_and_moves_of(session.board()));
    EXPECT_EQ(session.game->animation(Seat::first, played.event, {spectator, over, true}), "");
  }

  const Json closed = session.game->view({spectator, true, false});

  EXPECT_EQ(closed.at("boards").at(0), session.board());
  EXPECT_EQ(closed.at("secret"), secret_hex);
  EXPECT_EQ(closed.at("daily").at("secret"), day_secret_hex);
}

TEST(Match3Hiding, AWaitingDuelShowsOnlyItsCommitmentAndRevealsTheSecretIfAborted) {
  const auto game = build_match3(spec_for({{"mode", "duel"}}));
  const Json action = swap_action("a1", "a2");

  const Json waiting = game->view({Seat::first});
  EXPECT_EQ(waiting.at("boards").at(0), score_and_moves_of({{"score", 0}, {"moves_left", 20}}));
  EXPECT_EQ(waiting.at("commitment"), commitment_to(context_from("secret").secret));
  EXPECT_FALSE(waiting.contains("secret"));
  EXPECT_EQ(game->hint(Seat::first).error().code, Code::not_playing);
  EXPECT_EQ(game->play(Seat::first, action).error().code, Code::not_playing);
  EXPECT_EQ(game->view({spectator, true}).at("secret"), secret_hex);
}

TEST(Match3Hiding, WithTheSameTilesShowingNeitherViewNorHintDependsOnWhatWillFall) {
  for (int board = 0; board < 20; ++board) {
    const Json options{{"tiles", Session(Json::object(), std::to_string(board)).board()["tiles"]}};
    const Session one(options, "one");
    const Session two(options, "two");

    EXPECT_EQ(one.game->hint(Seat::first).value(), two.game->hint(Seat::first).value());
    EXPECT_EQ(Json::diff(one.game->view({Seat::first}), two.game->view({Seat::first})).size(), 1);
  }
}

TEST(Match3Hiding, ADuellistsHintIgnoresTheRivalsBoard) {
  Session session(Json{{"mode", "duel"}});
  const Json before = session.game->hint(Seat::first).value();

  for (int move = 0; move < 5; ++move) {
    session.play_hint(Seat::second);
    EXPECT_EQ(session.game->hint(Seat::first).value(), before);
  }
}

}  // namespace
}  // namespace inarow::games
