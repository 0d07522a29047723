#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace inarow::terminal {

struct CodePoint {
  std::int32_t code = 0;  // Negative for a byte that is not UTF-8.
  std::string_view bytes;
};

[[nodiscard]] std::vector<CodePoint> code_points_of(std::string_view text);

// A character with its combining marks.
struct Glyph {
  std::string text;
  int width = 1;  // In columns: 1 or 2.
};

// Control characters are dropped, as are the joiners and selectors of emoji: terminals disagree on
// how wide they make a sequence.
[[nodiscard]] std::vector<Glyph> glyphs_of(std::string_view text);

[[nodiscard]] int width_of(std::string_view text);

// Cut to `width` columns, ending in ".." if it was too long.
[[nodiscard]] std::string fit(std::string_view text, int width);

// A line for each row, with its cells lined up. A column that is empty throughout takes no room.
[[nodiscard]] std::vector<std::string> in_columns(
    const std::vector<std::vector<std::string>>& rows);

// Broken at spaces, or anywhere in Chinese and in a word longer than a line.
[[nodiscard]] std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace inarow::terminal
