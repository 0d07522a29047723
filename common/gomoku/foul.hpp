#pragma once

#include <map>
#include <optional>

#include "common/gomoku/rule.hpp"

namespace inarow::gomoku {

// In the order in which they are named when several apply.
enum class Foul : std::uint8_t { overline, double_four, double_three };
inline constexpr auto foul_names = names<Foul>("overline", "double_four", "double_three");

// Why `color` may not play on the empty `point`, if it may not.
[[nodiscard]] std::optional<Foul> find_foul(const Board& board, Point point, Color color,
                                            Rule rule);

[[nodiscard]] std::map<Point, Foul> forbidden_points(const Board& board, Color color, Rule rule);

}  // namespace inarow::gomoku
