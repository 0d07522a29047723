#include "client-cli/screens/players/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace inarow::terminal {

std::vector<std::string> chart_lines(const std::vector<int>& values, Size size, Look look) {
  constexpr std::array<std::string_view, 9> blocks{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::string_view strokes = " ___==###";
  constexpr int steps = blocks.size() - 1;
  constexpr int scale_width = 6;
  constexpr int widest_bar = 4;
  if (values.empty()) return {};
  const auto [low, high] = std::ranges::minmax(values);
  const int count = static_cast<int>(values.size());
  const int columns = std::clamp(size.width - scale_width, 1, count * widest_bar);
  std::vector<std::string> lines;
  for (int row = size.height - 1; row >= 0; --row) {
    const int mark = row == 0 ? low : high;
    const bool marked = row == 0 || (row == size.height - 1 && high > low);
    std::string line =
        fmt::format("{:>4} {}", marked ? std::to_string(mark) : "", look.pick("│", "|"));
    for (int column = 1; column <= columns; ++column) {
      // The last of the values that share a column, so that the chart ends on today's rating.
      const int value = values[(column * count - 1) / columns];
      const int level =
          high == low ? 1 : 1 + (value - low) * (size.height * steps - 1) / (high - low);
      const auto part = static_cast<std::size_t>(std::clamp(level - row * steps, 0, steps));
      line += look.pick(blocks.at(part), strokes.substr(part, 1));
    }
    lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
  }
  return lines;
}

}  // namespace inarow::terminal
