#include "common/core/point.hpp"

#include <array>
#include <charconv>

namespace inarow {

std::optional<Point> parse_point(std::string_view text) {
  if (text.size() < 2 || text.size() > 3) return std::nullopt;
  const char letter = text.front();
  const bool upper = letter >= 'A' && letter <= 'Z';
  if (!upper && (letter < 'a' || letter > 'z')) return std::nullopt;
  int number = 0;
  for (const char digit : text.substr(1)) {
    if (digit < '0' || digit > '9') return std::nullopt;
    number = number * 10 + (digit - '0');
  }
  return Point{letter - (upper ? 'A' : 'a'), number - 1};
}

std::string to_string(Point point) {
  std::array<char, 12> text{static_cast<char>('a' + point.column)};
  return {text.data(), std::to_chars(&text[1], text.end(), point.row + 1).ptr};
}

}  // namespace inarow
