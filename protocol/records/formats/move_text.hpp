#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/records/game_record.hpp"

// Moves as players write them, in move lists, RIF and PlayOK: "1. h8 i9 2. j10", "H8,I9", "h8i9".
namespace inarow::records {

struct Token {
  enum class Kind { point, pass, number, word };

  Kind kind = Kind::word;
  std::string_view text;
  std::optional<Point> at;
};

// Removes the next token, and the separators before it, from `text`. Empty at the end.
[[nodiscard]] std::optional<Token> take_token(std::string_view& text);

// How many moves `text` holds. 0 if it holds anything else, even a move number.
[[nodiscard]] std::size_t count_of_moves(std::string_view text);

// Appends a point or a pass, skips a move number, and throws a Fault for a word.
void add_token(GameRecord& game, const Token& token);
void add_moves(GameRecord& game, std::string_view text);

// "h8 i9 pass j10".
[[nodiscard]] std::string move_text(const GameRecord& game);

}  // namespace inarow::records
