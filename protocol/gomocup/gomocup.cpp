#include "protocol/gomocup/gomocup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "common/core/stripped.hpp"

namespace inarow::gomocup {

std::string write_point(Point point, int size) {
  return fmt::format("{},{}", point.column, size - 1 - point.row);
}

std::optional<Point> read_point(std::string_view text, int size) {
  constexpr long long far = 9999;
  const auto comma = text.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = read_number(text.substr(0, comma));
  const auto y = read_number(text.substr(comma + 1));
  if (!x || !y || *x < -far || *x > far || *y < -far || *y > far) return std::nullopt;
  return Point{static_cast<int>(*x), size - 1 - static_cast<int>(*y)};
}

std::optional<long long> read_number(std::string_view text) {
  text = stripped(text);
  long long number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end()) return std::nullopt;
  return number;
}

Words split(std::string_view line) {
  line = stripped(line);
  const auto end = std::min(line.find_first_of(" \t"), line.size());
  Words words{std::string(line.substr(0, end)), stripped(line.substr(end))};
  for (char& letter : words.first) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return words;
}

}  // namespace inarow::gomocup
