#include <fmt/core.h>

#include <algorithm>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/losses.hpp"
#include "protocol/records/formats/rule_names.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

constexpr std::string_view psq_mark = "Piskvorky";
constexpr std::string_view psq_no_name = "?";
constexpr std::string_view psq_no_league = "Unknown";
// Two names, a status and a result.
constexpr std::size_t trailer_lines = 4;

// The side that result 1 stands for. The opening is the leading moves whose time is 0.
Color first_after_opening(const GameRecord& game) {
  const auto timed =
      std::ranges::find_if(game.moves, [](const Move& move) { return move.time != Millis{0}; });
  return color_at(timed - game.moves.begin());
}

// Is not quoted, has a comma, and a number before or after it.
bool starts_like_psq_move(std::string_view line) {
  if (line.starts_with('"')) return false;
  const auto fields = split(line, ',', 3);
  return fields.size() > 1 &&
         std::ranges::any_of(fields, [](auto field) { return parse_number(field).has_value(); });
}

// Whether a name would be taken for some other line.
bool needs_quotes_in_psq(std::string_view name) {
  return name == psq_no_name || name.starts_with('"') || starts_like_psq_move(name) ||
         is_psq_header(name);
}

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
  const auto stem = std::filesystem::path(name).stem().stem().string();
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

std::string without(std::string text, char unwanted) {
  std::ranges::replace(text, unwanted, ' ');
  return text;
}

std::string name_line(const std::string& name) {
  const auto line = without(name, '\n');
  if (line.empty()) return fmt::format("{}\r\n", psq_no_name);
  return fmt::format("{1}{0}{1}\r\n", line, needs_quotes_in_psq(line) ? "\"" : "");
}

// The league is the one place for the rule, and it is a single word in the judge's files.
std::string league_of(const GameRecord& game) {
  GameRecord rule_alone{game.size, game.rule};
  rule_alone.set_tag("rules", game.tag("rules"));
  const auto text = without(without(rules_text(rule_alone), '\n'), ',');
  const bool reads_as_move = text.find_first_not_of("-0123456789 ") == std::string::npos;
  return reads_as_move ? std::string(psq_no_league) : text;
}

class PsqWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& notes) override {
    if (auto refusal = refusal_of_passes(game, "psq")) return fail(std::move(*refusal));
    GameRecord kept{game.size};
    GameRecord timed;
    auto text = fmt::format("{0} {1}x{1}, 11:11, 0\r\n", psq_mark, game.size);
    for (const Move& move : game.moves) {
      const auto time = move.time.value_or(Millis{0});
      kept.moves.push_back({move.at, move.time});
      timed.moves.push_back({move.at, time});
      text +=
          fmt::format("{},{},{}\r\n", move.at->column + 1, game.size - move.at->row, time.count());
    }
    if (!game.black.empty() || !game.white.empty()) {
      text += name_line(game.black) + name_line(game.white);
    }
    text += "-1\r\n";
    if (game.result && (game.result->winner || game.result->is_draw())) {
      const auto winner = game.result->winner;
      const int code = !winner ? 0 : winner == first_after_opening(timed) ? 1 : 2;
      const auto league = league_of(game);
      text += fmt::format("{},{}\r\n", code, league);
      kept.result = Outcome{winner};
      if (league != psq_no_league) read_rules(league, kept);
    }
    note_losses(game, kept, "psq", notes);
    return text;
  }
};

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

std::unique_ptr<Writer> psq_writer() { return std::make_unique<PsqWriter>(); }

}  // namespace inarow::records
