#include "client-cli/script/language/cursor.hpp"

#include <fmt/core.h>

#include <array>

#include "common/core/stripped.hpp"
#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"

namespace inarow::script {
namespace {

using namespace std::string_view_literals;

// With a comma, the no-break, ideographic and zero-width spaces, and a stray byte order mark.
constexpr std::array blanks{" "sv,      "\t"sv,     ","sv,      "\u00A0"sv,
                            "\u202F"sv, "\u3000"sv, "\u200B"sv, "\uFEFF"sv};
constexpr std::array curly_quotes{"“"sv, "”"sv, "„"sv, "‘"sv, "’"sv, "«"sv, "»"sv, "＂"sv};

template <std::size_t Count>
std::size_t prefix_among(const std::array<std::string_view, Count>& all, std::string_view text) {
  for (const std::string_view one : all) {
    if (text.starts_with(one)) return one.size();
  }
  return 0;
}

}  // namespace

std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const auto c = static_cast<unsigned char>(text[length]);
    const bool letter = c >= 0x80 || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    if (!letter && (length == 0 || c < '0' || c > '9')) break;
    const std::string_view rest = text.substr(length);
    if (c >= 0x80 && prefix_among(blanks, rest) + prefix_among(curly_quotes, rest) > 0) break;
  }
  return length;
}

std::string_view Cursor::rest_of_line() const {
  return text_.substr(at_, text_.find_first_of("\r\n", at_) - at_);
}

bool Cursor::at_line_end() {
  skip_blanks_and_comment();
  return at_break();
}

bool Cursor::skip_empty_lines() {
  while (at_line_end()) {
    if (at_ == text_.size()) return false;
    at_ += text_.substr(at_).starts_with("\r\n") ? 2 : 1;
    line_start_ = at_;
    ++line_;
  }
  return true;
}

void Cursor::end_line() {
  if (at_line_end()) return;
  reject(fmt::format("'{}' is one word too many. Text with spaces needs \"double quotes\".",
                     excerpt(word())));
}

char Cursor::peek() { return at_line_end() ? '\n' : text_[at_]; }

bool Cursor::take(std::string_view symbol) {
  if (at_line_end() || !text_.substr(at_).starts_with(symbol)) return false;
  at_ += symbol.size();
  return true;
}

bool Cursor::take_word(std::string_view expected) {
  Cursor ahead = *this;
  if (!ahead.take(expected) || !(ahead.at_break() || ahead.blank_length() > 0)) return false;
  *this = ahead;
  return true;
}

std::string_view Cursor::word(std::string_view stops) {
  skip_blanks_and_comment();
  return scan(stops);
}

std::string_view Cursor::cell() {
  skip_blanks();
  return scan("");
}

std::string_view Cursor::name() {
  skip_blanks_and_comment();
  at_ += name_length(text_.substr(at_));
  return text_.substr(mark_, at_ - mark_);
}

std::optional<std::string> Cursor::label(char symbol) {
  skip_blanks_and_comment();
  Cursor ahead = *this;
  const std::string_view found = ahead.name();
  if (found.empty() || !ahead.take({&symbol, 1})) return std::nullopt;
  at_ = ahead.at_;
  return std::string(found);
}

std::string Cursor::quoted() {
  skip_blanks_and_comment();
  for (++at_; !at_break() && text_[at_] != '"'; ++at_) {
    if (text_[at_] != '\\') continue;
    ++at_;
    if (at_break()) break;
  }
  if (at_break()) reject("This text has no closing straight quote (\") on its line.");
  std::string literal;
  for (const char c : text_.substr(mark_, ++at_ - mark_)) {
    literal += c == '\t' ? "\\t"sv : std::string_view(&c, 1);
  }
  try {
    return parse_json(literal).get<std::string>();
  } catch (const BadInput&) {
    reject("This text has a control character, or an escape that JSON lacks. Write \\\\ for \\.");
  }
}

std::string_view Cursor::title() {
  skip_blanks();
  const std::string_view line = rest_of_line();
  at_ += line.size();
  return stripped(line);
}

void Cursor::reject(std::string message) const {
  const std::string_view before = text_.substr(line_start_, mark_ - line_start_);
  throw BadScript{line_, static_cast<int>(length_of(before)) + 1, std::move(message)};
}

std::size_t Cursor::blank_length() const { return prefix_among(blanks, text_.substr(at_)); }

bool Cursor::at_break() const {
  return at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
}

void Cursor::skip_blanks() {
  while (const std::size_t length = blank_length()) at_ += length;
  mark_ = at_;
}

void Cursor::skip_blanks_and_comment() {
  skip_blanks();
  if (!at_break() && text_[at_] == '#') at_ += rest_of_line().size();
}

std::string_view Cursor::scan(std::string_view stops) {
  const std::size_t start = at_;
  bool braced = false;
  for (; !at_break() && blank_length() == 0; ++at_) {
    const char c = text_[at_];
    if (!braced && stops.find(c) != std::string_view::npos) break;
    braced = c != '}' && (braced || text_.substr(at_).starts_with("${"));
    if (prefix_among(curly_quotes, text_.substr(at_)) > 0 || (c == '\'' && at_ == start)) {
      mark_ = at_;
      reject("Only the straight double quote (\") can enclose text.");
    }
    if (static_cast<unsigned char>(c) < ' ') {
      mark_ = at_;
      reject("There is a control character here. Is this a text file?");
    }
  }
  return text_.substr(start, at_ - start);
}

}  // namespace inarow::script
