#pragma once

#include <random>

#include "common/gomoku/judge.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {

// Three to six stones at random, away from the edges or near one, that a search rates within
// `slack` of even. Most random openings are won for one side, whoever plays it.
inline gomoku::Position random_opening(Rule rule, Score slack, std::int64_t nodes,
                                       std::mt19937_64& random) {
  const auto between = [&random](int least, int most) {
    return std::uniform_int_distribution(least, most)(random);
  };
  TranspositionTable table(static_cast<std::size_t>(nodes) * sizeof(TranspositionTable::Entry));
  while (true) {
    gomoku::Position position({rule});
    const Point middle{between(4, 10), between(4, 10)};
    for (const int stones = between(3, 6); std::ssize(position.moves()) < stones;) {
      const auto action = gomoku::place(middle + Point{between(-3, 3), between(-3, 3)});
      if (judge(position, position.turn(), action)) position.record(action);
    }
    Grid grid(position.settings(), position.moves());
    const auto is_even = [&](std::int64_t most) {
      return std::abs(search(grid, table, choices_in(grid), {.nodes = most}).score) <= slack;
    };
    if (is_even(nodes / 10) && is_even(nodes)) return position;
  }
}

}  // namespace inarow::bots
