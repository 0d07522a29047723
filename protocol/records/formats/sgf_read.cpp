#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/core/text.hpp"
#include "protocol/records/formats/formats.hpp"
#include "protocol/records/formats/sgf_info.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

// About the file or its display, so that nothing of the game is lost with them.
constexpr std::array<std::string_view, 9> unremarkable{"GM", "FF", "CA", "SZ", "AP",
                                                       "ST", "FG", "PM", "VW"};

// Up to this size "tt" is a pass.
constexpr int largest_go_board = 19;

Fault bad_value(const SgfProperty& property, std::string_view complaint) {
  return {property.value,
          fmt::format("{}[{}] {}", property.name, excerpt(property.value, 12), complaint)};
}

class MainLineReader {
 public:
  explicit MainLineReader(Source& source) : source_(source) {}

  GameRecord read(SgfTree tree) {
    game_.size = source_.options.size.value_or(usual_size);
    for (const auto& node : tree.main_line) {
      for (const auto& property : node) read_board(property);
    }
    for (auto& node : tree.main_line) {
      // A node's properties have no order, but ours are read in one.
      std::ranges::stable_sort(node, {}, rank_of);
      for (const auto& property : node) read_property(property);
    }
    if (!playing_) finish_setup(to_move_, tree.text);
    if (tree.has_variations) source_.note("variations are left out; only the main line is read");
    return std::move(game_);
  }

 private:
  struct Stone {
    Point at;
    Color color;
  };

  static bool is_setup(const std::string& name) {
    return name == "AB" || name == "AW" || name == "AE";
  }

  static int rank_of(const SgfProperty& property) {
    const auto& name = property.name;
    if (is_setup(name) || name == "PL" || name == "RE") return 0;
    return name == "B" || name == "W" ? 1 : 2;
  }

  void read_board(const SgfProperty& property) {
    if (property.name == "SZ") {
      const auto sides = split(property.value, ':', 2);
      game_.size = board_size(sides.front(), sides.back(), property.value);
    } else if (property.name == "GM") {
      const auto kind = parse_number(property.value).value_or(4);
      if (kind != 4 && kind != 1 && kind != 5) throw bad_value(property, "is not five in a row");
    }
  }

  void read_property(const SgfProperty& property) {
    const auto& name = property.name;
    if (name == "B" || name == "W") return read_move(property);
    if (is_setup(name)) return read_setup(property);
    if (name == "PL") {
      const auto side = lower_case(trim(property.value));
      to_move_ = side.starts_with('w') || side == "2" ? Color::white : Color::black;
    } else if (name == "C" && playing_) {
      read_comment(sgf_text(property.value), game_.moves.back());
    } else if (name == "MS" && playing_ && parse_number(property.value) >= 0) {
      game_.moves.back().time = Millis{*parse_number(property.value)};
    } else if (name == "CHOICE") {
      read_choice(property);
    } else if (name == "FIRST") {
      game_.first_seat = color_in(property.value, property);
    } else if (name == "ALT") {
      game_.candidates.push_back(point_in(property.value, property));
    } else if (!read_sgf_info(property, game_) && std::ranges::count(unremarkable, name) == 0) {
      source_.note("labels, marks and unknown properties are left out");
    }
  }

  [[nodiscard]] Point point_in(std::string_view text, const SgfProperty& property) const {
    const auto letters = lower_case(trim(text));
    if (letters.size() != 2 || !std::ranges::all_of(letters, is_letter)) {
      throw bad_value(property, "is not a point such as [hh]");
    }
    const Point point{letters[0] - 'a', game_.size - 1 - (letters[1] - 'a')};
    if (game_.contains(point)) return point;
    throw bad_value(property, fmt::format("is off the {0}x{0} board", game_.size));
  }

  static Color color_in(std::string_view text, const SgfProperty& property) {
    if (text != "B" && text != "W") throw bad_value(property, "names no colour, B or W");
    return text == "B" ? Color::black : Color::white;
  }

  void read_move(const SgfProperty& property) {
    const Color color = property.name == "B" ? Color::black : Color::white;
    if (!playing_) finish_setup(color, property.value);
    playing_ = true;
    if (color_at(game_.moves.size()) != color) {
      source_.note("one colour moves twice running, which is read as a pass by the other");
      add_move(game_, std::nullopt, property.value);
    }
    const auto text = lower_case(trim(property.value));
    const bool pass =
        text.empty() || text == "pass" || (text == "tt" && game_.size <= largest_go_board);
    add_move(game_, pass ? std::nullopt : std::optional(point_in(text, property)), property.value);
  }

  void read_setup(const SgfProperty& property) {
    if (trim(property.value).empty()) return;
    if (playing_)
      throw bad_value(property, "edits the board in mid-game, which can't be converted");
    const auto corners = split(property.value, ':', 2);
    const Point a = point_in(corners.front(), property);
    const Point b = point_in(corners.back(), property);
    for (int row = std::max(a.row, b.row); row >= std::min(a.row, b.row); --row) {
      for (int x = std::min(a.column, b.column); x <= std::max(a.column, b.column); ++x) {
        const Point at{x, row};
        std::erase_if(stones_, [&](const Stone& stone) { return stone.at == at; });
        if (property.name == "AE") continue;
        stones_.push_back({at, property.name == "AB" ? Color::black : Color::white});
      }
    }
  }

  // Deals the stones out in turn, skipping a colour that has none left.
  void finish_setup(std::optional<Color> next, std::string_view place) {
    while (!stones_.empty()) {
      const auto stone = std::ranges::find(stones_, color_at(game_.moves.size()), &Stone::color);
      add_move(game_, stone == stones_.end() ? std::nullopt : std::optional(stone->at), place);
      if (stone != stones_.end()) stones_.erase(stone);
    }
    if (next && next != color_at(game_.moves.size())) add_move(game_, std::nullopt, place);
    game_.setup = game_.moves.size();
  }

  // c-gomoku-cli gives a move's time as the comment "54ms".
  static void read_comment(const std::string& text, Move& move) {
    const auto time = text.ends_with("ms") ? parse_number(text.substr(0, text.size() - 2)) : -1;
    if (time >= 0 && !move.time) {
      move.time = Millis{*time};
    } else if (!text.empty()) {
      move.comment += move.comment.empty() ? text : '\n' + text;
    }
  }

  void read_choice(const SgfProperty& property) {
    const auto parts = split(property.value, ':', 2);
    if (parts[0] != "0" && parts[0] != "1") throw bad_value(property, "names no seat, 0 or 1");
    game_.choose({game_.moves.size(), parts[0] == "0" ? Seat::first : Seat::second,
                  color_in(parts.back(), property)});
  }

  Source& source_;
  GameRecord game_;
  std::vector<Stone> stones_;
  std::optional<Color> to_move_;
  bool playing_ = false;
};

}  // namespace

void read_sgf(Source& source) {
  for (auto rest = source.text; auto tree = take_sgf_tree(rest);) {
    source.game(tree->text, [&] { return MainLineReader(source).read(std::move(*tree)); });
  }
}

}  // namespace inarow::records
