#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/ascii.hpp"

// Small tools for UTF-8 text. Each view that they return, even an empty one, points into their
// argument, so that it can be the place of a Fault.
namespace inarow::records {

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
[[nodiscard]] constexpr bool is_letter(char c) { return is_upper(c) || (c >= 'a' && c <= 'z'); }

// Space includes the no-break, zero-width and ideographic kinds, byte order marks and Ctrl-Z.
[[nodiscard]] std::string_view trim_front(std::string_view text);
[[nodiscard]] std::string_view trim(std::string_view text);

// These remove what they return from the front of `text`. A line ends in LF, CR LF or CR.
std::string_view take(std::string_view& text, std::size_t count);
std::string_view take_while(std::string_view& text, bool (*wanted)(char));
std::string_view take_line(std::string_view& text);

// Trimmed parts. The last of `most` holds the rest.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator,
                                                  std::size_t most);

// A whole number of up to 15 digits, with a minus sign or space around it.
[[nodiscard]] std::optional<std::int64_t> parse_number(std::string_view text);

// Adds `line` below `text`, unless it is empty.
void append_line(std::string& text, std::string_view line);

// A name or comment, fit for any format and for a terminal: trimmed, with LF for each line end,
// a space for a tab and U+FFFD for any other control character.
[[nodiscard]] std::string clean_text(std::string_view text);

}  // namespace inarow::records
