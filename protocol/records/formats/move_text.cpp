#include "protocol/records/formats/move_text.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "protocol/records/formats/source.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

bool is_separator(char c) { return c == ',' || c == ';' || c == '"'; }
bool is_in_word(char c) { return !is_separator(c) && static_cast<unsigned char>(c) > ' '; }

void skip_separators(std::string_view& text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = trim_front(text);
    take_while(text, is_separator);
    for (const std::string_view comma : {"，", "、", "%2C", "%2c", "%20"}) {
      if (text.starts_with(comma)) take(text, comma.size());
    }
  }
}

}  // namespace

std::optional<Token> take_token(std::string_view& text) {
  skip_separators(text);
  if (text.empty()) return std::nullopt;
  if (text.starts_with("--")) return Token{Token::Kind::pass, take(text, 2)};

  auto rest = text;
  const auto letters = take_while(rest, is_letter);
  const auto digits = take_while(rest, is_digit);
  const auto length = letters.size() + digits.size();
  if (const auto point = parse_point(text.substr(0, length))) {
    const Token token{Token::Kind::point, take(text, length), point};
    if (text.size() > 1 && text[0] == '-' && is_letter(text[1])) take(text, 1);
    return token;
  }
  if (lower_case(text.substr(0, 4)) == "pass") return Token{Token::Kind::pass, take(text, 4)};
  if (letters.empty() && !digits.empty() && !rest.starts_with('-') && !rest.starts_with('/')) {
    const Token token{Token::Kind::number, take(text, length)};
    take_while(text, [](char c) { return c == '.' || c == ')' || c == ':'; });
    return token;
  }
  rest = text.substr(1);
  const auto word = take(text, 1 + take_while(rest, is_in_word).size());
  return Token{Token::Kind::word, trim(word)};
}

std::size_t count_of_moves(std::string_view text) {
  std::size_t count = 0;
  for (; const auto token = take_token(text); ++count) {
    if (!token->at && token->kind != Token::Kind::pass) return 0;
  }
  return count;
}

void add_token(GameRecord& game, const Token& token) {
  if (token.kind == Token::Kind::word) {
    throw Fault(token.text, fmt::format("'{}' is not a point such as h8", excerpt(token.text)));
  }
  if (token.kind != Token::Kind::number) add_move(game, token.at, token.text);
}

void add_moves(GameRecord& game, std::string_view text) {
  while (const auto token = take_token(text)) add_token(game, *token);
}

std::string move_text(const GameRecord& game) {
  std::string text;
  for (const Move& move : game.moves) {
    if (!text.empty()) text += ' ';
    text += to_string(move);
  }
  return text;
}

}  // namespace inarow::records
