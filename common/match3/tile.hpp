#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace inarow::match3 {

inline constexpr int min_colors = 4;
inline constexpr int max_colors = 7;
inline constexpr int max_blocker_hits = 3;

// 1 to max_colors.
enum class Color : std::uint8_t { none };

[[nodiscard]] constexpr Color color(int number) { return static_cast<Color>(number); }
[[nodiscard]] constexpr int number_of(Color color) { return static_cast<int>(color); }

enum class Kind : std::uint8_t {
  empty,
  plain,
  row_clearer,
  column_clearer,
  area_bomb,
  color_bomb,
  blocker,
};

struct Tile {
  Kind kind = Kind::empty;
  Color color = Color::none;
  std::uint8_t hits = 0;  // What a blocker has still to take.

  bool operator==(const Tile&) const = default;
};

[[nodiscard]] constexpr Tile plain(Color color) { return {Kind::plain, color}; }
[[nodiscard]] constexpr Tile blocker(int hits) {
  return {Kind::blocker, Color::none, static_cast<std::uint8_t>(hits)};
}

[[nodiscard]] constexpr bool is_empty(Tile tile) { return tile.kind == Kind::empty; }
[[nodiscard]] constexpr bool is_plain(Tile tile) { return tile.kind == Kind::plain; }
[[nodiscard]] constexpr bool is_blocker(Tile tile) { return tile.kind == Kind::blocker; }
[[nodiscard]] constexpr bool has_color(Tile tile) { return tile.color != Color::none; }
[[nodiscard]] constexpr bool is_clearer(Tile tile) {
  return tile.kind == Kind::row_clearer || tile.kind == Kind::column_clearer;
}
[[nodiscard]] constexpr bool is_special(Tile tile) {
  return is_clearer(tile) || tile.kind == Kind::area_bomb || tile.kind == Kind::color_bomb;
}

// "3", "3-", "3|", "3+", "*", "#", "#2". An empty cell prints as ".", which does not parse.
[[nodiscard]] std::string to_string(Tile tile);
[[nodiscard]] std::optional<Tile> parse_tile(std::string_view text);

}  // namespace inarow::match3
