#include <fmt/core.h>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/losses.hpp"
#include "protocol/records/formats/move_links.hpp"
#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

constexpr int large_size = 20;

// The next line that is not blank or a comment, without its own comment. Of a link, its moves.
std::string_view take_moves_line(std::string_view& text) {
  while (!text.empty()) {
    const auto whole = take_line(text);
    const auto linked = moves_in_link(whole);
    if (!linked.empty() && !starts_like_move_list(whole)) return linked;
    const auto line = whole.substr(0, whole.find('#'));
    if (auto rest = line; take_token(rest)) return line;
  }
  return text;
}

// A list states no board, so the whole file gets the usual one unless a point lies outside it.
int guess_size(std::string_view text) {
  while (!text.empty()) {
    auto line = take_moves_line(text);
    while (const auto token = take_token(line)) {
      const int reach = token->at ? std::max(token->at->column, token->at->row) + 1 : 0;
      if (reach > usual_size && reach <= large_size) return large_size;
    }
  }
  return usual_size;
}

// One game a line, except that a numbered game goes on for as long as its numbers do, whether they
// count moves or pairs.
std::string_view take_game(std::string_view& text) {
  const auto first = take_moves_line(text);
  std::int64_t moves = 0;
  bool numbered = false;
  for (auto line = first;;) {
    bool ends_in_number = false;
    for (auto rest = line; const auto token = take_token(rest);) {
      ends_in_number = token->kind == Token::Kind::number;
      numbered = numbered || ends_in_number;
      moves += ends_in_number ? 0 : 1;
    }
    const std::string_view game(first.data(), line.data() + line.size());
    if (!numbered) return game;
    auto after = text;
    line = take_moves_line(after);
    auto rest = line;
    auto token = take_token(rest);
    // A line may also break between the two moves of a pair.
    const bool splits_pair = token && token->kind != Token::Kind::number && moves % 2 == 1;
    if (splits_pair) token = take_token(rest);
    const auto next = moves + (splits_pair ? 1 : 0);
    const auto number = token ? parse_number(token->text).value_or(0) : 0;
    const bool counts_on = number > 1 && (number == next + 1 || 2 * (number - 1) == next);
    if (line.empty() || !(counts_on || ends_in_number)) return game;
    text = after;
  }
}

bool has_linked_game(std::string_view text) {
  for (text = text.substr(0, preamble_bytes); !text.empty();) {
    if (!moves_in_link(take_line(text)).empty()) return true;
  }
  return false;
}

class MoveListWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& notes) override {
    if (auto refusal = refusal_of_edits(game, "a move list")) return fail(std::move(*refusal));
    note_flattening(game, "a move list", notes);
    if (game.moves.empty()) ++notes["a game with no moves is an empty line"];
    return move_text(game) + '\n';
  }
};

}  // namespace

bool starts_like_move_list(std::string_view line) {
  auto token = take_token(line);
  if (token && token->kind == Token::Kind::number) token = take_token(line);
  return token && (token->at || token->kind == Token::Kind::pass);
}

bool is_move_list(std::string_view text) {
  if (has_linked_game(text)) return true;
  const auto line = take_moves_line(text);
  return line.empty() || starts_like_move_list(line);
}

bool is_pasted_game(std::string_view text) {
  auto rest = text;
  while (const auto token = take_token(rest)) {
    if (token->kind == Token::Kind::word) return has_linked_game(text);
  }
  return count_of_moves(text) > 1 || (text.starts_with("1.") && starts_like_move_list(text));
}

void read_move_lists(Source& source) {
  const bool among_prose = has_linked_game(source.text);
  const int size = source.options.size ? *source.options.size : guess_size(source.text);
  for (auto rest = source.text;;) {
    const auto span = take_game(rest);
    if (span.empty()) return;
    if (among_prose && !starts_like_move_list(span) && !has_link(span)) continue;
    source.game(span, [&] {
      if (!source.options.size && size != usual_size) {
        source.note("the list does not fit 15x15, so its board is taken to be 20x20");
      }
      GameRecord game{size};
      for (auto lines = span; !lines.empty();) add_moves(game, take_moves_line(lines));
      if (game.moves.empty()) {
        throw Fault(span, fmt::format("'{}' holds no point such as h8", excerpt(trim(span))));
      }
      return game;
    });
  }
}

std::unique_ptr<Writer> move_list_writer() { return std::make_unique<MoveListWriter>(); }

}  // namespace inarow::records
