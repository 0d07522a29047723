#include <fmt/core.h>

#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/sgf_info.hpp"

namespace inarow::records {
namespace {

constexpr std::size_t moves_a_line = 10;

char letter_of(Color color) { return color == Color::black ? 'B' : 'W'; }

std::string point_value(std::optional<Point> at, int size) {
  if (!at) return "[]";
  return {'[', static_cast<char>('a' + at->column), static_cast<char>('a' + size - 1 - at->row),
          ']'};
}

std::string property(std::string_view name, const std::string& values) {
  return values.empty() ? "" : std::string(name) + values;
}

std::string setup_properties(const GameRecord& game) {
  if (game.setup == 0) return "";
  std::string black;
  std::string white;
  for (std::size_t i = 0; i < game.setup; ++i) {
    const auto at = game.moves[i].at;
    if (at) (color_at(i) == Color::black ? black : white) += point_value(at, game.size);
  }
  return fmt::format("{}{}PL[{}]", property("AB", black), property("AW", white),
                     letter_of(color_at(game.setup)));
}

std::string choices_after(std::size_t moves, const GameRecord& game) {
  std::string values;
  for (const Choice& choice : game.choices) {
    if (std::max(choice.after, game.setup) != moves) continue;
    values += fmt::format("[{}:{}]", number_of(choice.seat), letter_of(choice.color));
  }
  return property("CHOICE", values);
}

std::string root_node(const GameRecord& game) {
  std::string candidates;
  for (const Point at : game.candidates) candidates += point_value(at, game.size);
  const bool swapped_untold = game.choices.empty() && game.first_seat == Color::white;
  return fmt::format(";FF[4]GM[4]CA[UTF-8]SZ[{}]{}{}{}{}{}", game.size, sgf_info(game),
                     swapped_untold ? "FIRST[W]" : "", property("ALT", candidates),
                     setup_properties(game), choices_after(game.setup, game));
}

class SgfWriter final : public Writer {
 public:
  Written add(const GameRecord& game, Notes& /*notes*/) override {
    auto text = '(' + root_node(game);
    for (std::size_t i = game.setup; i < game.moves.size(); ++i) {
      const Move& move = game.moves[i];
      if ((i - game.setup) % moves_a_line == 0) text += '\n';
      text += {';', letter_of(color_at(i))};
      text += point_value(move.at, game.size);
      if (move.time) text += fmt::format("MS[{}]", move.time->count());
      if (!move.comment.empty()) text += 'C' + sgf_value(move.comment);
      text += choices_after(i + 1, game);
    }
    return text + ")\n";
  }
};

}  // namespace

std::unique_ptr<Writer> sgf_writer() { return std::make_unique<SgfWriter>(); }

}  // namespace inarow::records
