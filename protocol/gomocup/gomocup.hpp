#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/core/point.hpp"
#include "common/gomoku/rule.hpp"

// What both ends of the Gomocup engine protocol spell alike.
namespace inarow::gomocup {

// The value of `INFO rule`. Omok has none.
[[nodiscard]] std::optional<int> rule_number(gomoku::Rule rule);
[[nodiscard]] std::optional<gomoku::Rule> rule_numbered(long long number);

// "x,y", from the top left.
[[nodiscard]] std::string write_point(Point point, int size);
// Spaces around the numbers are allowed. The point may lie off the board.
[[nodiscard]] std::optional<Point> read_point(std::string_view text, int size);

[[nodiscard]] std::optional<long long> read_number(std::string_view text);

// A line's first word, in capitals, and what follows it.
struct Words {
  std::string first;
  std::string_view rest;
};
[[nodiscard]] Words split(std::string_view line);

}  // namespace inarow::gomocup
