#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/psq.hpp"
#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// Two names, a status and a result.
constexpr std::size_t trailer_lines = 4;

// Which colours the first and the second name belong to, and whether a lone name is the second.
struct Players {
  Color first = Color::black;
  bool only_second_is_named = false;
};

Players read_header(std::string_view line, GameRecord& game) {
  const auto fields = split(line.substr(psq_mark.size()), ',', 4);
  const auto board = lower_case(fields[0]);
  const auto sides = split(board, 'x', 2);
  game.size = board_size(sides.front(), sides.back(), line);
  return {fields.size() > 2 && fields[2] == "1" ? Color::white : Color::black,
          fields.size() > 1 && fields[1].starts_with("0:")};
}

// False for a line of another shape.
bool read_move(std::string_view line, GameRecord& game) {
  const auto fields = split(line, ',', 3);
  const auto x = parse_number(fields[0]);
  const auto y = fields.size() > 1 ? parse_number(fields[1]) : std::nullopt;
  if (!x || !y) return false;
  if (std::min(*x, *y) < 1 || std::max(*x, *y) > game.size) {
    throw Fault(line, fmt::format("{0},{1} is off the {2}x{2} board", *x, *y, game.size));
  }
  add_move(game, Point{static_cast<int>(*x) - 1, game.size - static_cast<int>(*y)}, line);
  if (fields.size() > 2 && !fields[2].empty()) {
    const auto time = parse_number(fields[2]);
    if (!time) {
      throw Fault(line, fmt::format("'{}' is not a time in milliseconds", excerpt(fields[2])));
    }
    game.moves.back().time = Millis{std::max<std::int64_t>(*time, 0)};
  }
  return true;
}

// The judge's ROUND_A_B_RESULT.psq goes by colour. That is surer than the trailer, which an
// engine's first move misleads if it took no time.
std::optional<Color> winner_in_name(const std::string& name) {
  const auto stem = std::filesystem::path(name).stem().string();
  const auto parts = split(stem, '_', 5);
  const auto is_small_number = [](auto part) { return part.size() < 4 && parse_number(part); };
  if (parts.size() != 4 || !std::ranges::all_of(parts, is_small_number)) return std::nullopt;
  if (parts[3] == "1") return Color::black;
  return parts[3] == "2" ? std::optional(Color::white) : std::nullopt;
}

bool read_result(std::string_view line, const std::string& file_name, GameRecord& game) {
  const auto fields = split(line, ',', 3);
  const auto code = parse_number(fields[0]);
  if (fields.size() != 2 || !code || *code < 0 || *code > 2) return false;
  if (fields[1].empty() || parse_number(fields[1])) return false;
  game.result = Outcome{};
  if (*code != 0) {
    const Color first = first_after_opening(game);
    game.result->winner = winner_in_name(file_name).value_or(*code == 1 ? first : opposite(first));
  }
  if (fields[1] != psq_no_league) read_rules(fields[1], game);
  return true;
}

std::string read_name(std::string_view line) {
  if (line.size() > 2 && line.starts_with('"') && line.ends_with('"')) {
    const auto inner = line.substr(1, line.size() - 2);
    if (needs_quotes_in_psq(inner)) return clean_text(inner);
  }
  return line == psq_no_name ? "" : clean_text(line);
}

void read_trailer(std::vector<std::string_view> lines, Players players,
                  const std::string& file_name, GameRecord& game) {
  if (!lines.empty() && read_result(lines.back(), file_name, game)) lines.pop_back();
  // A damaged move must not pass for the end of the moves, nor one cut short for the status.
  const bool cut_short = lines.size() == 1 && parse_number(lines[0]) > 2;
  if (!cut_short && !lines.empty() && parse_number(lines.back())) lines.pop_back();
  if (cut_short || lines.size() > 2 || std::ranges::any_of(lines, starts_like_psq_move)) {
    throw Fault(lines[0], fmt::format("'{}' is not a move such as 8,8,0", excerpt(lines[0])));
  }
  Color color = players.first;
  if (lines.size() == 1 && players.only_second_is_named) color = opposite(color);
  for (const auto line : lines) {
    game.name_of(color) = read_name(line);
    color = opposite(color);
  }
}

GameRecord read_game(std::string_view text, const std::string& file_name) {
  GameRecord game;
  const auto players = read_header(take_line(text), game);
  std::vector<std::string_view> trailer;
  while (!text.empty() && trailer.size() <= trailer_lines) {
    const auto line = trim(take_line(text));
    if (!line.empty() && !(trailer.empty() && read_move(line, game))) trailer.push_back(line);
  }
  read_trailer(trailer, players, file_name, game);
  // Programs that keep no times write zeros.
  if (std::ranges::all_of(game.moves, [](const Move& move) { return move.time == Millis{0}; })) {
    for (Move& move : game.moves) move.time.reset();
  }
  return game;
}

}  // namespace

bool is_psq_header(std::string_view text) {
  if (lower_case(text.substr(0, psq_mark.size())) != lower_case(psq_mark)) return false;
  const auto rest = trim_front(text.substr(psq_mark.size()));
  return !rest.empty() && is_digit(rest.front());
}

void read_psq(Source& source) {
  for (auto rest = source.text; !rest.empty();) {
    const char* const start = rest.data();
    do {
      take_line(rest);
      rest = trim_front(rest);
    } while (!rest.empty() && !is_psq_header(rest));
    const std::string_view span(start, rest.data());
    source.game(span, [&] { return read_game(span, source.options.name); });
  }
}

}  // namespace inarow::records
