#pragma once

#include "common/gomoku/board.hpp"

namespace inarow::gomoku {

enum class Verb : std::uint8_t { place, pass, choose, defer, declare, propose, keep };
inline constexpr auto verb_names =
    names<Verb>("place", "pass", "choose", "defer", "declare", "propose", "keep");

[[nodiscard]] constexpr bool names_a_point(Verb verb) {
  return verb == Verb::place || verb == Verb::propose || verb == Verb::keep;
}

// One step by one seat. Make it with the functions below.
struct Action {
  Verb verb = Verb::pass;
  Color color = Color::black;  // With choose.
  int count = 0;               // With declare.
  Point at;                    // With the verbs that name a point.

  bool operator==(const Action&) const = default;
};

[[nodiscard]] constexpr Action place(Point at) { return {.verb = Verb::place, .at = at}; }
[[nodiscard]] constexpr Action pass() { return {.verb = Verb::pass}; }
[[nodiscard]] constexpr Action choose(Color color) { return {Verb::choose, color}; }
[[nodiscard]] constexpr Action defer() { return {.verb = Verb::defer}; }
[[nodiscard]] constexpr Action declare(int count) {
  return {.verb = Verb::declare, .count = count};
}
[[nodiscard]] constexpr Action propose(Point at) { return {.verb = Verb::propose, .at = at}; }
[[nodiscard]] constexpr Action keep(Point at) { return {.verb = Verb::keep, .at = at}; }

}  // namespace inarow::gomoku
