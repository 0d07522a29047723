#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/move_text.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t max_tags = 200;

// Values by lower-case name, as they stand between the quotes.
using Tags = std::map<std::string, std::string_view>;

// In these files "Black" and "1-0" mean the player who began, whichever colour they ended with.
enum class Score { first_won, second_won, drawn, unknown };
constexpr auto score_names = names<Score>("1-0", "0-1", "1/2-1/2", "*");

std::optional<Score> parse_score(std::string_view text) {
  return text == "½-½" || text == "1/2" ? Score::drawn : score_names.find(text);
}

Tags take_tags(std::string_view& text) {
  Tags tags;
  for (text = trim_front(text); text.starts_with('['); text = trim_front(text)) {
    const auto line = trim(take_line(text));
    const auto open = line.find('"');
    const auto close = line.rfind('"');
    if (!is_playok_tag(line) || open == close || !line.ends_with(']')) {
      throw Fault(line, fmt::format("'{}' is not a tag such as [Round \"1\"]", excerpt(line)));
    }
    if (tags.size() == max_tags) {
      throw Fault(line, fmt::format("a game may have at most {} tags", max_tags));
    }
    const auto name = trim(line.substr(1, open - 1));
    if (!tags.emplace(lower_case(name), line.substr(open + 1, close - open - 1)).second) {
      throw Fault(line, fmt::format("the tag {} comes again, with no moves or result between",
                                    excerpt(name)));
    }
  }
  return tags;
}

std::string tag_text(std::string_view value) {
  std::string text;
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (value.substr(i, 2) == "\\\"" || value.substr(i, 2) == "\\\\") ++i;
    text += value[i];
  }
  return text == "-" || text.find_first_not_of("?.") == std::string::npos ? "" : clean_text(text);
}

std::optional<Color> color_in(const std::optional<Token>& token) {
  return token ? color_names.find(lower_case(token->text)) : std::nullopt;
}

void add_choice(GameRecord& game, Color color, std::string_view place) {
  const auto stones = game.moves.size();
  if (!game.choices.empty() || (stones != 3 && stones != 5)) {
    throw Fault(place, fmt::format("'{}' comes after move {}, but in Swap2 a colour is chosen "
                                   "once, after move 3 or 5",
                                   place, stones));
  }
  game.opening = "swap2";
  game.choose({stones, stones == 3 ? Seat::second : Seat::first, color});
}

// The text gives the seats strictly alternate turns. So "--" is no pass where one seat acts twice
// running: before the choice that follows five stones, and after a choice of White.
bool is_filler(const GameRecord& game, const std::optional<Token>& before, std::string_view rest) {
  if (color_in(before) == Color::white) return true;
  auto next = take_token(rest);
  if (next && next->kind == Token::Kind::number) next = take_token(rest);
  return game.moves.size() == 5 && game.choices.empty() &&
         (!next || next->kind == Token::Kind::word);
}

std::optional<Score> read_moves(std::string_view text, GameRecord& game) {
  std::optional<Token> before;
  while (const auto token = take_token(text)) {
    if (token->kind == Token::Kind::number) continue;
    if (const auto score = parse_score(token->text)) {
      const auto extra = take_token(text);
      if (!extra) return score;
      throw Fault(extra->text, fmt::format("'{}' follows the result; a new game begins with tags",
                                           excerpt(extra->text)));
    }
    if (const auto color = color_in(token)) {
      add_choice(game, *color, token->text);
    } else if (token->kind != Token::Kind::pass || !is_filler(game, before, text)) {
      add_token(game, *token);
    }
    before = token;
  }
  return std::nullopt;
}

void read_tag(const std::string& name, std::string value, GameRecord& game) {
  const Color color = game.color_of(name.starts_with("black") ? Seat::first : Seat::second);
  if (name == "black" || name == "white") {
    game.name_of(color) = std::move(value);
  } else if (name == "blackelo" || name == "whiteelo") {
    game.set_tag(fmt::format("{}_rating", color_names.of(color)), std::move(value));
  } else if (name != "result" && name != "gametype") {
    if (name == "date") std::ranges::replace(value, '.', '-');
    game.set_tag(name == "timecontrol" ? "time_limit" : name, std::move(value));
  }
}

GameRecord read_game(std::string_view text, Source& source) {
  const auto tags = take_tags(text);
  GameRecord game{source.options.size.value_or(usual_size)};
  if (const auto type = tags.find("gametype"); type != tags.end()) {
    const auto fields = split(type->second, ',', 3);
    if (fields.size() > 1) game.size = board_size(fields[1], fields[1], type->second);
  }
  auto score = read_moves(text, game);
  if (!score) source.note("the moves do not end in a result, so the text may be cut short");
  if (const auto tag = tags.find("result"); tag != tags.end()) {
    const auto stated = parse_score(trim(tag->second)).value_or(Score::unknown);
    if (score.value_or(Score::unknown) == Score::unknown) score = stated;
    if (stated != Score::unknown && stated != score) {
      throw Fault(tag->second, fmt::format("the Result tag says {}, but the moves end in {}",
                                           score_names.of(stated), score_names.of(*score)));
    }
  }
  if (score == Score::drawn) game.result = Outcome{};
  if (score == Score::first_won) game.result = Outcome{game.color_of(Seat::first)};
  if (score == Score::second_won) game.result = Outcome{game.color_of(Seat::second)};
  for (const auto& [name, value] : tags) read_tag(name, tag_text(value), game);
  return game;
}

}  // namespace

bool is_playok_tag(std::string_view text) {
  if (!take(text, 1).starts_with('[')) return false;
  text = trim_front(text);
  const auto name =
      take_while(text, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  return !name.empty() && trim_front(text).starts_with('"');
}

void read_playok(Source& source) {
  for (auto rest = source.text; !rest.empty();) {
    const char* const start = rest.data();
    for (const bool in_tags : {true, false}) {
      for (; !rest.empty() && rest.starts_with('[') == in_tags; rest = trim_front(rest)) {
        take_line(rest);
      }
    }
    const std::string_view span(start, rest.data());
    source.game(span, [&] { return read_game(span, source); });
  }
}

}  // namespace inarow::records
