#pragma once

#include <map>
#include <optional>
#include <vector>

#include "common/core/result.hpp"
#include "common/gomoku/foul.hpp"
#include "common/gomoku/position.hpp"

namespace inarow::gomoku {

inline constexpr std::size_t moves_before_a_pass = 3;

enum class Illegal : std::uint8_t {
  game_over,
  out_of_turn,
  off_board,
  occupied,
  overline,
  double_four,
  double_three,
  wrong_step,
  outside_area,
  bad_count,
  equivalent,
  not_proposed,
};
inline constexpr auto illegal_names = names<Illegal>(
    "game_over", "out_of_turn", "off_board", "occupied", "overline", "double_four", "double_three",
    "wrong_step", "outside_area", "bad_count", "equivalent", "not_proposed");

// For a legal action, how it ends the game, if it does.
using Verdict = Result<std::optional<Ending>, Illegal>;

[[nodiscard]] Verdict judge(const Position& position, Seat seat, const Action& action);

// judge(), then the position that follows.
[[nodiscard]] Result<Position, Illegal> play(Position position, Seat seat, const Action& action);

// What the seat to act may do.
[[nodiscard]] std::vector<Verb> allowed_verbs(const Position& position);
// Where, if an opening says. Otherwise any empty point that is not forbidden.
[[nodiscard]] std::optional<std::vector<Point>> allowed_points(const Position& position);
[[nodiscard]] std::map<Point, Foul> forbidden_points(const Position& position);

struct BadSetup {
  std::size_t index = 0;
  Illegal why = Illegal::off_board;  // Illegal::game_over: this move ends the game.
};

// The first set-up move that could not have been played. A pass is always allowed here, so that
// any stones can be set up.
[[nodiscard]] std::optional<BadSetup> check_setup(const Settings& settings);

}  // namespace inarow::gomoku
