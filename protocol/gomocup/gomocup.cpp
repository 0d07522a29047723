#include "protocol/gomocup/gomocup.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"

namespace inarow::gomocup {
namespace {

struct NumberedRule {
  int number;
  gomoku::Rule rule;
};

// Some managers add the bit for "exactly five" to renju's. By the protocol 2 is a continuous
// game, which we don't play, but Yixin's managers send it for renju. The first that fits is sent.
constexpr std::array<NumberedRule, 7> numbered_rules{{{0, gomoku::Rule::freestyle},
                                                      {1, gomoku::Rule::standard},
                                                      {4, gomoku::Rule::renju},
                                                      {5, gomoku::Rule::renju},
                                                      {2, gomoku::Rule::renju},
                                                      {8, gomoku::Rule::caro_with_overlines},
                                                      {9, gomoku::Rule::caro}}};

}  // namespace

std::optional<int> rule_number(gomoku::Rule rule) {
  const auto* found = std::ranges::find(numbered_rules, rule, &NumberedRule::rule);
  return found == numbered_rules.end() ? std::nullopt : std::optional(found->number);
}

std::optional<gomoku::Rule> rule_numbered(long long number) {
  const auto* found = std::ranges::find(numbered_rules, number, &NumberedRule::number);
  return found == numbered_rules.end() ? std::nullopt : std::optional(found->rule);
}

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

std::optional<long long> read_number(std::string_view text) { return parse_whole(stripped(text)); }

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
