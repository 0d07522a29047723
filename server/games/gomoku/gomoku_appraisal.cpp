#include "server/games/gomoku/gomoku_appraisal.hpp"

#include "server/bots/gomoku/grading.hpp"

namespace inarow::games {

PerSeat<Appraisal> appraise_gomoku(const gomoku::Position& finished) {
  constexpr double fair_chances = 0.25;
  gomoku::Position opening(finished.settings());
  while (opening.stage() && opening.log().size() < finished.log().size()) {
    opening.record(finished.log()[opening.log().size()]);
  }
  const std::size_t first = opening.moves().size();
  const bots::GradedGame graded = bots::grade_game(finished, first);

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
  seats[black].sound = graded.black_chances >= fair_chances;
  seats[other(black)].sound = 1 - graded.black_chances >= fair_chances;
  return seats;
}

}  // namespace inarow::games
