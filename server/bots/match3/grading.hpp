#pragma once

#include <cstddef>
#include <optional>

#include "common/match3/lines.hpp"
#include "common/match3/position.hpp"
#include "server/bots/grade.hpp"

namespace inarow::bots {

struct GradedSwap {
  std::optional<match3::Swap> best;  // Empty if it was not graded.
  Grade grade;
};

// Enough to grade some forty swaps on the default board.
inline constexpr std::size_t swap_grading_budget = 8000;

// Against every other swap, with refills of its own. It takes its cost off the budget, and grades
// nothing if that is too small. The same swap always gets the same grade.
[[nodiscard]] GradedSwap grade_swap(const match3::Setup& setup, const match3::Position& before,
                                    match3::Swap swap, std::size_t& budget,
                                    const Yield& yield = never_yield);

}  // namespace inarow::bots
