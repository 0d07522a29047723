#pragma once

#include <gtest/gtest.h>

#include "common/match3/lines.hpp"
#include "server/games/match3/match3_game.hpp"

namespace inarow::games {

inline const LevelSet& built_in_levels() {
  static const LevelSet level_set = LevelSet::built_in();
  return level_set;
}

inline CreationContext context_from(const std::string& seed) {
  using namespace std::chrono_literals;
  return {{sha256(seed)}, Day{2026y / 12 / 25}, {sha256("the day's")}};
}

inline Spec spec_for(const Json& options, const std::string& seed = "secret") {
  return plan_match3(Field(options, "options"), context_from(seed), built_in_levels()).value();
}

inline Json swap_action(const Json& from, const Json& to) {
  return {{"type", "swap"}, {"from", from}, {"to", to}};
}

// The message of the BadInput that `call` throws.
template <class Call>
std::string complaint_of(Call call) {
  try {
    static_cast<void>(call());
  } catch (const BadInput& error) {
    return error.what();
  }
  return "(accepted)";
}

// A game that has been started, driven as the match layer drives it.
struct Session {
  Spec spec;
  std::unique_ptr<Game> game;
  Json started;

  explicit Session(const Json& options, const std::string& seed = "secret",
                   const PerSeat<std::string>& nonces = {"one", "two"})
      : spec(spec_for(options, seed)), game(build_match3(spec)), started(game->start(nonces)) {
    game->apply(std::nullopt, started);
  }

  // As its own player sees it.
  [[nodiscard]] Json board(Seat seat = Seat::first) const {
    return game->view({seat}).at("boards").at(number_of(seat));
  }

  [[nodiscard]] std::vector<match3::Swap> moves(Seat seat = Seat::first) const {
    return find_moves(match3::parse_board(board(seat).at("tiles").get<std::string>()).value());
  }

  [[nodiscard]] OrRefusal<Play> judge(Seat seat, const Json& action) const {
    return game->play(seat, action);
  }

  Play play(Seat seat, const Json& action) {
    Play played = judge(seat, action).value();
    game->apply(seat, played.event);
    return played;
  }

  Play play_hint(Seat seat = Seat::first) {
    const Json hint = game->hint(seat).value();
    return play(seat, swap_action(hint.at("from"), hint.at("to")));
  }
};

}  // namespace inarow::games
