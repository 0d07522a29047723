#include "protocol/records/formats/words.hpp"

#include <algorithm>
#include <array>

#include "common/core/text.hpp"

namespace inarow::records {
namespace {

constexpr std::array<std::string_view, 11> spaces{
    " ", "\n", "\r", "\t", "\f", "\v", "\x1A", "\u00A0", "\u200B", "\u3000", "\uFEFF"};

constexpr bool is_visible_ascii(char c) { return c > ' ' && c <= '~'; }

}  // namespace

std::string_view trim_front(std::string_view text) {
  while (!text.empty() && !is_visible_ascii(text.front())) {
    const auto* space = std::ranges::find_if(spaces, [&](auto s) { return text.starts_with(s); });
    if (space == spaces.end()) break;
    text.remove_prefix(space->size());
  }
  return text;
}

std::string_view trim(std::string_view text) {
  text = trim_front(text);
  while (!text.empty() && !is_visible_ascii(text.back())) {
    const auto* space = std::ranges::find_if(spaces, [&](auto s) { return text.ends_with(s); });
    if (space == spaces.end()) break;
    text.remove_suffix(space->size());
  }
  return text;
}

std::string_view take(std::string_view& text, std::size_t count) {
  const auto taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view take_while(std::string_view& text, bool (*wanted)(char)) {
  return take(text, std::ranges::find_if_not(text, wanted) - text.begin());
}

std::string_view take_line(std::string_view& text) {
  const auto line = take_while(text, [](char c) { return c != '\n' && c != '\r'; });
  take(text, text.starts_with("\r\n") ? 2 : 1);
  return line;
}

std::vector<std::string_view> split(std::string_view text, char separator, std::size_t most) {
  std::vector<std::string_view> parts;
  while (parts.size() + 1 < most && text.find(separator) != std::string_view::npos) {
    parts.push_back(trim(take(text, text.find(separator))));
    take(text, 1);
  }
  parts.push_back(trim(text));
  return parts;
}

std::optional<std::int64_t> parse_number(std::string_view text) {
  text = trim(text);
  return text.size() > 15 ? std::nullopt : parse_whole(text);
}

void append_line(std::string& text, std::string_view line) {
  if (!text.empty() && !line.empty()) text += '\n';
  text += line;
}

std::string clean_text(std::string_view text) {
  std::string clean;
  for (text = trim(text); !text.empty();) {
    std::string line(take_line(text));
    std::ranges::replace(line, '\t', ' ');
    clean += printable(line);
    if (!text.empty()) clean += '\n';
  }
  // XML can't hold U+FFFE and U+FFFF.
  for (auto at = clean.find("\xEF\xBF"); at != std::string::npos;
       at = clean.find("\xEF\xBF", at + 1)) {
    if (clean[at + 2] == '\xBE' || clean[at + 2] == '\xBF') clean[at + 2] = '\xBD';
  }
  return clean;
}

}  // namespace inarow::records
