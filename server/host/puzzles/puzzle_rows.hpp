#pragma once

#include "server/match/match.hpp"
#include "server/puzzles/puzzle.hpp"
#include "server/store/features/puzzles.hpp"

// Between puzzles, matches and the store's rows.
namespace inarow::host {

[[nodiscard]] store::PuzzleRow puzzle_row(const puzzles::Puzzle& puzzle);
// Throws BadInput.
[[nodiscard]] gomoku::Settings settings_of(const store::PuzzleRow& row);
// The stones of a finished gomoku match, up to `plies` of them. Nothing for any other match.
[[nodiscard]] std::optional<gomoku::Position> position_of(const match::Match& match,
                                                          std::size_t plies = SIZE_MAX);

}  // namespace inarow::host
