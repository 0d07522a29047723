#pragma once

#include <gtest/gtest.h>

#include "server/puzzles/puzzle.hpp"
#include "tests/bots/problems.hpp"

namespace inarow::puzzles {

// Plays `solution` move by move: each is right, gets the defence that it names, and the last
// solves.
inline void follow_solution(const gomoku::Settings& puzzle, std::vector<gomoku::Move> played = {}) {
  const std::vector<gomoku::Move> line = solution(puzzle, played);
  std::vector<gomoku::Move> whole = played;
  whole.insert(whole.end(), line.begin(), line.end());
  ASSERT_TRUE(bots::plays_out(gomoku::Position(puzzle), {bots::Outcome::win, whole}));
  for (Verdict verdict = Verdict::right; verdict != Verdict::solved;) {
    played.push_back(whole.at(played.size()));
    const Response response =
        respond(puzzle, std::span(played).first(played.size() - 1), *played.back()).value();
    verdict = response.verdict;
    ASSERT_NE(verdict, Verdict::wrong);
    played.insert(played.end(), response.line.begin(), response.line.end());
  }
  EXPECT_EQ(played, whole);
}

}  // namespace inarow::puzzles
