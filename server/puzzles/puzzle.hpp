#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "common/gomoku/judge.hpp"

// Positions in which the side to move has a forced win. The work of each function is bounded, and
// its answer always the same.
namespace inarow::puzzles {

struct Puzzle {
  gomoku::Settings settings;  // With a free opening. Its `setup` is the position.
  int rating = 0;             // A first guess.
};

// Ten hexadecimal digits, the same however the position is turned or was reached.
[[nodiscard]] std::string id_of(const gomoku::Settings& settings);

// The position as a puzzle, if the side to move has a proved win, however plain.
[[nodiscard]] std::optional<Puzzle> puzzle_at(const gomoku::Position& position);

struct Find {
  Puzzle puzzle;
  bool missed = false;  // The move that was played let the win go.
};

// The wins in a game that are not obvious: at most one for each colour.
[[nodiscard]] std::vector<Find> find_puzzles(const gomoku::Position& game);

enum class Verdict { wrong, right, solved };

struct Response {
  Verdict verdict = Verdict::wrong;
  // If right: the most stubborn defence, which may be a pass. If solved: the rest, to the five.
  std::vector<gomoku::Move> line;
};

// Judges the solver's next move, after `played`: earlier right moves and their defences. Any move
// that still wins is right. It is solved once nothing but the five is left to play.
[[nodiscard]] Result<Response, gomoku::Illegal> respond(const gomoku::Settings& puzzle,
                                                        std::span<const gomoku::Move> played,
                                                        Point move);

// A short way to the five from there, with the defences that `respond` gives. Empty if there is
// none.
[[nodiscard]] std::vector<gomoku::Move> solution(const gomoku::Settings& puzzle,
                                                 std::span<const gomoku::Move> played);

// Those that every server has.
[[nodiscard]] std::span<const Puzzle> built_in();

}  // namespace inarow::puzzles
