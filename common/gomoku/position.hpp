#pragma once

#include <optional>
#include <vector>

#include "common/core/seat.hpp"
#include "common/gomoku/opening.hpp"
#include "common/gomoku/rule.hpp"

namespace inarow::gomoku {

// Where a stone went; empty for a pass.
using Move = std::optional<Point>;

struct Settings {
  Rule rule = Rule::freestyle;
  int size = default_size;
  Opening opening = Opening::free;
  std::vector<Move> setup;  // On the board before the first action.

  bool operator==(const Settings&) const = default;
};

enum class Finish : std::uint8_t { five, board_full, passes };
inline constexpr auto finish_names = names<Finish>("five", "board_full", "passes");

struct Ending {
  Finish finish = Finish::five;
  std::vector<Point> line;  // With Finish::five.

  bool operator==(const Ending&) const = default;
};

// A game at one moment, with the undo log that led to it. It records; judge.hpp judges.
class Position {
 public:
  // The set-up stones lie on different points of the board.
  explicit Position(Settings settings);

  // The stones
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] Color next_stone() const {
    return moves_.size() % 2 == 0 ? Color::black : Color::white;
  }
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }

  // The seats
  [[nodiscard]] Seat owner_of(Color color) const {
    return color == Color::black ? black_ : other(black_);
  }
  [[nodiscard]] Color color_of(Seat seat) const {
    return seat == black_ ? Color::black : Color::white;
  }
  // Once the game has ended, the seat that would have been next.
  [[nodiscard]] Seat turn() const;

  // The opening
  [[nodiscard]] std::optional<Stage> stage() const;
  [[nodiscard]] const std::vector<Point>& candidates() const { return candidates_; }
  // How many fifth stones are to be proposed, or 0 until that is declared.
  [[nodiscard]] int declared() const { return declared_; }
  // How many more times in a row the seat to act does what this stage asks.
  [[nodiscard]] int left_in_step() const;

  // The undo log
  [[nodiscard]] const std::vector<Action>& log() const { return log_; }
  // Takes on an action of the seat to act, with its verdict. A stone goes on an empty point.
  void record(const Action& action, std::optional<Ending> ending = std::nullopt);
  // The position after the first `keep` actions of the log.
  [[nodiscard]] Position rewound(std::size_t keep) const;

  bool operator==(const Position&) const = default;

 private:
  void add(Move move);
  void advance_opening(const Stage& stage, Verb verb);

  Settings settings_;
  Board board_;
  std::vector<Move> moves_;
  std::vector<Action> log_;
  Seat black_ = Seat::first;
  std::size_t stage_ = 0;
  int declared_ = 0;
  std::vector<Point> candidates_;
  std::optional<Ending> ending_;
};

}  // namespace inarow::gomoku
