#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Keywords and numbers, read alike in every locale.
namespace inarow {

// Only A to Z change.
[[nodiscard]] inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

// Nothing unless all of `text` is decimal digits, after a minus sign or none, and in range.
[[nodiscard]] inline std::optional<std::int64_t> parse_whole(std::string_view text,
                                                             std::int64_t least = INT64_MIN,
                                                             std::int64_t most = INT64_MAX) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool whole = error == std::errc{} && end == text.data() + text.size();
  return whole && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace inarow
