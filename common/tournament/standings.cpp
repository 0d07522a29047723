#include "common/tournament/standings.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "common/tournament/outcome.hpp"

namespace inarow::tournament {
namespace {

void add_scores(std::vector<Standing>& table, const History& history, System system) {
  for (const Game& game : history.games) {
    if (game.outcome == Outcome::playing) continue;
    for (const Side& side : sides(game)) {
      Standing& row = table[side.player];
      row.score += side.points();
      if (is_forfeit(game.outcome)) continue;
      ++row.played;
      if (side.won()) ++row.wins;
    }
  }
  if (system != System::swiss) return;
  for (const Bye& bye : history.byes) table[bye.player].score += 1;
}

void add_opponents(std::vector<Standing>& table, const History& history, System system) {
  for (const Game& game : history.games) {
    if (game.outcome == Outcome::playing) continue;
    if (system == System::swiss && is_forfeit(game.outcome)) continue;
    for (const Side& side : sides(game)) {
      const double opponents_score = table[side.opponent].score;
      table[side.player].buchholz += opponents_score;
      table[side.player].sonneborn_berger += side.points() * opponents_score;
    }
  }
}

void add_dummy_opponents(std::vector<Standing>& table, const History& history) {
  std::vector<int> unplayed_rounds(table.size(), history.rounds);
  std::vector<double> points_played_for(table.size());
  for (const Game& game : history.games) {
    if (is_forfeit(game.outcome)) continue;
    for (const Side& side : sides(game)) {
      --unplayed_rounds[side.player];
      points_played_for[side.player] += side.points();
    }
  }
  for (Standing& row : table) {
    row.buchholz += unplayed_rounds[row.player] * row.score;
    row.sonneborn_berger += (row.score - points_played_for[row.player]) * row.score;
  }
}

}  // namespace

std::vector<Standing> standings(const History& history, System system) {
  std::vector<Standing> table(history.ratings.size());
  for (Entrant player = 0; Standing & row : table) row.player = player++;
  add_scores(table, history, system);
  add_opponents(table, history, system);
  if (system == System::swiss) add_dummy_opponents(table, history);

  const auto merit = [&](const Standing& row) {
    return std::tuple(row.score, system == System::swiss ? row.buchholz : 0, row.sonneborn_berger,
                      system == System::round_robin ? row.wins : 0, history.ratings[row.player],
                      -row.player);
  };
  std::ranges::sort(table, std::greater{}, merit);
  for (int rank = 0; Standing & row : table) row.rank = ++rank;
  return table;
}

}  // namespace inarow::tournament
