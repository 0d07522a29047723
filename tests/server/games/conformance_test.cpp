// The contract of games::Game, for every game in the catalog. A game lists the options to try in
// tests/server/games/NAME/samples.json.
#include <gmock/gmock.h>

#include <fstream>

#include "tests/server/games/playout.hpp"

namespace inarow::games {
namespace {

using Step = Playout::Step;
using testing::HasSubstr;
using testing::Not;

constexpr unsigned seeds_per_sample = 3;
constexpr std::size_t most_plays = 40;

// While the game goes on.
std::vector<Viewpoint> viewpoints_of(const Game& game) {
  const bool embargoed = game.traits().daily.has_value();
  std::vector<Viewpoint> all{{.embargoed = embargoed}};
  for (const Seat seat : std::span(both_seats).first(game.traits().seats)) {
    all.push_back({.seat = seat, .embargoed = embargoed});
  }
  return all;
}

// All that the match around a game can learn of it without playing.
Json state_of(const Game& game) {
  Json state{{"turn", or_null(game.turn())}, {"score", or_null(game.score())}};
  for (const Viewpoint& viewpoint : viewpoints_of(game)) {
    state["views"].push_back(game.view(viewpoint));
    if (viewpoint.seat) state["can_move"].push_back(game.can_move(*viewpoint.seat));
  }
  return state;
}

Json parsed(const wire::Ops& ops) { return Json::parse("[" + std::string(ops.items()) + "]"); }

class Conformance : public testing::TestWithParam<std::string_view> {
 protected:
  static Json samples() {
    std::ifstream file("tests/server/games/" + std::string(GetParam()) + "/samples.json");
    EXPECT_TRUE(file.is_open()) << GetParam() << " has no samples.json";
    return Json::parse(file);
  }

  // `check` is given the game just before the step.
  static void at_each_step(const std::function<void(Playout&, const Step&)>& check) {
    unsigned seed = 0;
    int ended = 0;
    for (const Json& options : samples()) {
      for (unsigned round = 0; round < seeds_per_sample; ++round) {
        SCOPED_TRACE(to_text(options) + ", seed " + std::to_string(++seed));
        Playout playout(GetParam(), options, seed);
        for (bool over = false; !over && playout.plays() < most_plays;) {
          const Step step = playout.choose();
          check(playout, step);
          ASSERT_FALSE(HasFailure()) << "at " << step.action << " after " << playout.plays();
          playout.apply(step.seat, step.play.event);
          over = step.play.outcome.has_value();
          ended += over ? 1 : 0;
        }
      }
    }
    EXPECT_GT(ended, 0) << "No playout came to a result.";
  }

  static std::unique_ptr<Game> after(const Playout& playout, const Step& step) {
    auto game = playout.clone(playout.plays());
    game->apply(step.seat, step.play.event);
    return game;
  }
};

TEST_P(Conformance, FilledOptionsPlanTheSameGameAgain) {
  for (const Json& options : samples()) {
    const Spec spec = catalog().plan(GetParam(), options, context_of(1)).value();
    const Spec again = catalog().plan(GetParam(), spec.options, context_of(1)).value();

    EXPECT_EQ(spec.game, GetParam());
    EXPECT_EQ(again.options, spec.options);
    EXPECT_EQ(again.sealed, spec.sealed);
    const std::string_view pool = build(spec)->traits().pool;
    EXPECT_EQ(std::ranges::count(rating_pools(), pool), pool.empty() ? 0 : 1) << pool;
  }
}

TEST_P(Conformance, AnUnknownOptionIsRefusedByName) {
  const auto spec = catalog().plan(GetParam(), {{"colour_of_box", 1}}, {});

  ASSERT_FALSE(spec.has_value());
  EXPECT_EQ(spec.error().code, Code::bad_request);
  EXPECT_THAT(spec.error().message, HasSubstr("colour_of_box"));
}

TEST_P(Conformance, StoredEventsReplayToAnEqualAndSeparateGame) {
  at_each_step([](Playout& playout, const Step& step) {
    const Json before = state_of(playout.game());
    const auto clone = playout.clone(playout.plays());
    EXPECT_EQ(state_of(*clone), before);

    const Play again = clone->play(step.seat, step.action).value();
    EXPECT_EQ(again.event.json(), step.play.event.json());
    EXPECT_EQ(again.event.weight(), Event(again.event.json()).weight());
    EXPECT_EQ(again.outcome, step.play.outcome);

    clone->apply(step.seat, again.event);
    EXPECT_NE(state_of(*clone), before);
    EXPECT_EQ(state_of(playout.game()), before);
  });
}

TEST_P(Conformance, APatchIsTheDifferenceOfTwoViews) {
  at_each_step([](Playout& playout, const Step& step) {
    if (step.play.outcome) return;
    const auto next = after(playout, step);
    for (const Viewpoint& viewpoint : viewpoints_of(*next)) {
      const Json from = playout.game().view(viewpoint);
      const Json to = next->view(viewpoint);
      wire::Ops ops;
      if (!playout.game().predict_patch(step.seat, step.play.event, viewpoint, ops)) {
        EXPECT_EQ(ops.items(), "");
        ops.diff("/position", from, to);
      }
      EXPECT_EQ(parsed(ops), Json::diff(from, to, "/position"));
    }
  });
}

TEST_P(Conformance, ASecretIsCommittedToInPlayAndRevealedOnlyAfterIt) {
  at_each_step([](Playout& playout, const Step& step) {
    const auto game = after(playout, step);
    const Secret& secret = playout.context().secret;
    const auto keeps_secrets =
        testing::AllOf(Not(HasSubstr(to_hex(secret.bytes))),
                       Not(HasSubstr(to_hex(playout.context().day_secret.bytes))));
    for (const Viewpoint& viewpoint : viewpoints_of(*game)) {
      EXPECT_THAT(game->animation(step.seat, step.play.event, viewpoint), keeps_secrets);
      EXPECT_THAT(to_text(game->view(viewpoint)), keeps_secrets);
      EXPECT_THAT(to_text(game->view({viewpoint.seat})), keeps_secrets);
      EXPECT_THAT(to_text(game->view({viewpoint.seat, true, true})), keeps_secrets);
    }
    if (!game->traits().uses_secret) return;
    EXPECT_THAT(to_text(game->view({})), HasSubstr(commitment_to(secret)));
    EXPECT_THAT(to_text(game->view({.finished = true})), HasSubstr(to_hex(secret.bytes)));
  });
}

TEST_P(Conformance, AGameThatHidesNothingShowsEveryoneTheSame) {
  at_each_step([](Playout& playout, const Step& step) {
    if (playout.game().traits().hides) return;
    const auto game = after(playout, step);
    for (const Viewpoint& viewpoint : viewpoints_of(*game)) {
      EXPECT_EQ(game->view(viewpoint), game->view({}));
      EXPECT_EQ(game->animation(step.seat, step.play.event, viewpoint),
                game->animation(step.seat, step.play.event, {}));
    }
  });
}

TEST_P(Conformance, OneThatHidesTellsOthersNothingOfAPlayWhileTheyMayAbort) {
  at_each_step([](Playout& playout, const Step& step) {
    if (!playout.game().traits().hides) return;
    const auto next = after(playout, step);
    for (Viewpoint viewpoint : viewpoints_of(*next)) {
      viewpoint.may_abort = true;
      const bool own = viewpoint.seat == step.seat;
      EXPECT_EQ(next->view(viewpoint) != playout.game().view(viewpoint), own);
      EXPECT_TRUE(own || next->animation(step.seat, step.play.event, viewpoint).empty());
    }
  });
}

TEST_P(Conformance, RefusalsAndHintsChangeNothing) {
  int refusals = 0;
  at_each_step([&refusals](Playout& playout, const Step& step) {
    const Game& game = playout.game();
    const Json before = state_of(game);
    for (int i = 0; i < 4; ++i) {
      const Json action = playout.random_action();
      const auto play = game.play(step.seat, action);
      if (play) continue;
      ++refusals;
      EXPECT_NE(play.error().message, "");
    }
    const Json malformed{{"type", "juggle"}};
    EXPECT_THROW(std::ignore = game.play(step.seat, malformed), BadInput);
    std::ignore = game.hint(step.seat);

    EXPECT_EQ(state_of(game), before);
    EXPECT_EQ(game.play(step.seat, step.action).value().event.json(), step.play.event.json());
  });
  EXPECT_GT(refusals, 0);
}

TEST_P(Conformance, ADamagedEventIsRefusedAndChangesNothing) {
  at_each_step([](Playout& playout, const Step& step) {
    const auto game = playout.clone(playout.plays());
    Json damaged = step.play.event.json();
    for (Json& member : damaged) member = true;

    EXPECT_THROW(game->apply(step.seat, damaged), BadInput);
    EXPECT_EQ(state_of(*game), state_of(playout.game()));
  });
}

TEST_P(Conformance, TurnsAndTakebacksAgreeWithTheLog) {
  at_each_step([](Playout& playout, const Step& step) {
    const Game& game = playout.game();
    ASSERT_EQ(game.turn().has_value(), game.traits().takes_turns);
    if (!game.turn()) return;
    EXPECT_EQ(game.turn(), step.seat);
    const auto out_of_turn = game.play(other(step.seat), step.action);
    ASSERT_FALSE(out_of_turn.has_value());
    EXPECT_EQ(out_of_turn.error().code, Code::not_your_turn);
    if (step.play.outcome) return;

    const auto next = after(playout, step);
    EXPECT_EQ(next->turn(), step.play.next);
    for (const std::size_t keep : {playout.plays(), playout.plays() / 2}) {
      next->rewind(keep);
      EXPECT_EQ(state_of(*next), state_of(*playout.clone(keep)));
    }
  });
}

INSTANTIATE_TEST_SUITE_P(Catalog, Conformance, testing::ValuesIn(game_names()),
                         [](const auto& game) { return std::string(game.param); });

}  // namespace
}  // namespace inarow::games
