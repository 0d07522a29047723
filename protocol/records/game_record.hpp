#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/point.hpp"
#include "common/core/seat.hpp"
#include "common/core/time.hpp"
#include "common/gomoku/board.hpp"
#include "protocol/records/game_tree.hpp"

namespace inarow::records {

inline constexpr int min_size = 5;
inline constexpr int usual_size = gomoku::default_size;
inline constexpr int max_size = 26;  // One letter a column.
inline constexpr std::size_t max_moves = 2000;

using gomoku::Color;
using gomoku::color_names;

// The colour of the move at `index` in GameRecord::moves.
[[nodiscard]] constexpr Color color_at(std::size_t index) {
  return index % 2 == 0 ? Color::black : Color::white;
}

struct Move {
  std::optional<Point> at;     // Empty for a pass.
  std::optional<Millis> time;  // Spent on this move.
  std::string comment;

  bool operator==(const Move&) const = default;
};

// A colour taken during an opening, whether by swapping or by staying.
struct Choice {
  std::size_t after = 0;  // How many moves had been made.
  Seat seat = Seat::second;
  Color color = Color::black;

  bool operator==(const Choice&) const = default;
};

struct Outcome {
  std::optional<Color> winner;
  std::string reason;  // As `result.reason` in the protocol. Empty if the source does not say.

  // A game that was called off has no winner either.
  [[nodiscard]] bool is_draw() const;

  bool operator==(const Outcome&) const = default;
};

// One game of five in a row as a file tells it. A record that was read has every stone on the
// board, no point twice and no control characters in its texts, but no rule has judged it.
struct GameRecord {
  int size = usual_size;
  std::string rule;     // As the option `rule`. Empty if the source does not say.
  std::string opening;  // Likewise.

  // Black's are at even indexes. The first `setup` of them were on the board from the start, and
  // there a pass only skips a colour.
  std::vector<Move> moves;
  std::size_t setup = 0;
  std::vector<Choice> choices;
  std::vector<Point> candidates;  // Fifth stones that were proposed and not kept.

  // The players, by the colour that they ended with. Empty if unknown.
  std::string black;
  std::string white;
  Color first_seat = Color::black;  // The colour that the player who began ended with.

  std::optional<Outcome> result;
  std::map<std::string, std::string, std::less<>> tags;  // See docs/players/records.md.

  // The JSON text of the server's record that this came from, if it did. Written in its place
  // when the target is JSON.
  std::string match_record;

  // The whole game, if it has variations, marks or anything else that `moves` can't tell. Then the
  // moves, the set-up and the tag "comment" are copies from its main line: see main_line.hpp.
  GameTree tree;

  [[nodiscard]] Color color_of(Seat seat) const {
    return seat == Seat::first ? first_seat : opposite(first_seat);
  }
  [[nodiscard]] Seat seat_of(Color color) const {
    return color == first_seat ? Seat::first : Seat::second;
  }
  [[nodiscard]] std::string& name_of(Color color) { return color == Color::black ? black : white; }
  [[nodiscard]] const std::string& name_of(Color color) const {
    return color == Color::black ? black : white;
  }
  [[nodiscard]] bool contains(Point point) const {
    return point.column >= 0 && point.column < size && point.row >= 0 && point.row < size;
  }

  // Empty if there is no such tag.
  [[nodiscard]] std::string tag(std::string_view key) const;
  // Does nothing with an empty value.
  void set_tag(std::string_view key, std::string value);
  // Appends to `choices`, and keeps `first_seat` in step.
  void choose(Choice choice);

  bool operator==(const GameRecord&) const = default;
};

// "h8" or "pass".
[[nodiscard]] std::string to_string(const Move& move);

}  // namespace inarow::records
