#pragma once

#include "protocol/codec/study_requests.hpp"
#include "server/host/players/transact.hpp"
#include "server/host/puzzles/puzzle_rows.hpp"

// A player's attempt at a puzzle. The store holds the line so far, so a client can't skip a move,
// and learns no move before it has been earned or given up.
namespace inarow::host {

// A newcomer's, if the player has tried no puzzle.
[[nodiscard]] store::PuzzleRating solver_rating(store::Reader& reader, const std::string& player);

// The reply to `puzzle`, for one that has been chosen. An attempt that is over starts again.
[[nodiscard]] Plan plan_start(store::Reader& reader, const std::string& player,
                              const store::PuzzleRow& puzzle);

// What the engine has made of an `answer`.
struct Judged {
  store::Attempt before;
  store::Attempt after;
  puzzles::Verdict verdict = puzzles::Verdict::wrong;
  std::vector<gomoku::Move> rest;  // Once it is over: on to the five.
};

// It may take half a second.
[[nodiscard]] OrRefusal<Judged> judge_answer(const store::PuzzleRow& puzzle,
                                             const store::Attempt& attempt,
                                             const wire::PuzzleMove& answer);
// The first outcome of an attempt is rated.
[[nodiscard]] OrRefusal<Plan> plan_answer(store::Reader& reader, const std::string& player,
                                          const std::string& id, const Judged& judged);

}  // namespace inarow::host
