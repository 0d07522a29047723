#include "server/games/match3/match3_appraisal.hpp"

#include <algorithm>
#include <string>

#include "server/bots/match3/grading.hpp"

namespace inarow::games {
namespace {

constexpr std::size_t early_swaps = 5;
// In points: what a good swap makes, and a lead that one lucky swap undoes.
constexpr match3::Score good_swap = 600;
constexpr match3::Score small_lead = 2000;

std::string text_of(match3::Swap swap) { return to_string(swap.from) + "-" + to_string(swap.to); }

// Far below what swaps at random come to.
bool picks_the_worst(const std::vector<AppraisedMove>& moves) {
  constexpr int enough_swaps = 10;
  constexpr int poor_quality = 12;
  int graded = 0;
  int quality = 0;
  for (const AppraisedMove& move : moves) {
    if (move.best.empty()) continue;
    ++graded;
    quality += move.grade.quality;
  }
  return graded >= enough_swaps && quality < poor_quality * graded;
}

// The quality at which it is nil lies between those of levels 5 and 7.
double evidence_of_swap(const bots::Grade& grade) { return (grade.quality - 80) / 50.0; }

}  // namespace

const Norms match3_norms{evidence_of_swap, 38, 74};

PerSeat<Appraisal> appraise_duel(const match3::Setup& setup,
                                 const PerSeat<std::vector<MadeSwap>>& swaps,
                                 const PerSeat<match3::Position>& ends, const bots::Yield& yield) {
  PerSeat<Appraisal> seats;
  for (const Seat seat : both_seats) {
    auto& moves = seats[seat].moves;
    std::size_t budget = bots::swap_grading_budget;
    for (const auto& [index, before, swap] : swaps[seat]) {
      const auto [best, grade] = bots::grade_swap(setup, before, swap, budget, yield);
      moves.push_back({index, static_cast<int>(moves.size()) + 1, text_of(swap),
                       best ? text_of(*best) : "", grade});
    }
    const auto in_hand =
        std::max<match3::Score>(std::ssize(swaps[other(seat)]) - std::ssize(moves), 0);
    const match3::Score behind = ends[other(seat)].score - ends[seat].score - good_swap * in_hand;
    seats[seat].could_play_on =
        moves.size() < early_swaps && !is_done(setup, ends[seat]) && behind <= small_lead;
    seats[seat].reckless = picks_the_worst(moves);
  }
  return seats;
}

}  // namespace inarow::games
