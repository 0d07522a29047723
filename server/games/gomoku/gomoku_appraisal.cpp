#include "server/games/gomoku/gomoku_appraisal.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "server/bots/gomoku/grading.hpp"

namespace inarow::games {
namespace {

using bots::Remark;

constexpr std::size_t early_stones = 16;
// The engine may know that a free opening is lost by then, but no person resigns it for that.
constexpr std::size_t always_sound_stones = 6;
constexpr std::size_t quick_loss_moves = 10;
constexpr double fair_chances = 0.25;

// A beginner overlooks a three, but then tries to stop the four.
bool has_many_lapses(const std::vector<AppraisedMove>& moves) {
  std::size_t lapses = 0;
  for (const AppraisedMove& move : moves) {
    const Remark remark = move.grade.remark;
    if (remark == Remark::ignored_three || remark == Remark::far_away) ++lapses;
    if (remark == Remark::ignored_four) lapses += 2;
  }
  return moves.size() <= quick_loss_moves && 2 * lapses >= std::max<std::size_t>(moves.size(), 4);
}

// The first line is a logistic regression, of engines' moves against those of people and of levels
// 4 and 5. The bonuses are less than a fit would give, as level 5 stumbles on deep wins too.
double evidence_of_stone(const bots::Grade& grade) {
  const double hard = grade.difficulty / 100.0;
  const double lost = (bots::best_quality - grade.quality) / 100.0;
  double evidence = lost == 0 ? 0.17 + 1.22 * hard : -0.48 - 0.73 * hard - 1.52 * lost;
  if (grade.remark == Remark::deep_win) evidence += 0.7;
  if (grade.remark == Remark::avoided_loss) evidence += 0.2;
  return evidence;
}

}  // namespace

const Norms gomoku_norms{evidence_of_stone, 32, 86, 25, 64};

PerSeat<Appraisal> appraise_gomoku(const gomoku::Position& finished, const bots::Yield& yield) {
  gomoku::Position opening(finished.settings());
  while (opening.stage() && opening.log().size() < finished.log().size()) {
    opening.record(finished.log()[opening.log().size()]);
  }
  const std::size_t first = opening.moves().size();
  const bots::GradedGame graded = bots::grade_game(finished, first, yield);

  PerSeat<Appraisal> seats;
  const Seat black = finished.owner_of(gomoku::Color::black);
  for (std::size_t i = 0; i < graded.stones.size(); ++i) {
    const std::size_t ply = first + i;
    const auto& [best, grade] = graded.stones[i];
    const gomoku::Move& move = finished.moves()[ply];
    seats[ply % 2 == 0 ? black : other(black)].moves.push_back(
        {1 + opening.log().size() + i, static_cast<int>(ply) + 1, move ? to_string(*move) : "pass",
         best ? to_string(*best) : "", grade});
  }
  for (const Seat seat : both_seats) {
    const double chances = seat == black ? graded.black_chances : 1 - graded.black_chances;
    // Until the opening is over, the colours may still change hands.
    seats[seat].could_play_on =
        finished.moves().size() <=
        (finished.stage() || chances >= fair_chances ? early_stones : always_sound_stones);
    seats[seat].reckless = has_many_lapses(seats[seat].moves);
  }
  return seats;
}

}  // namespace inarow::games
