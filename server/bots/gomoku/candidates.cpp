#include "server/bots/gomoku/candidates.hpp"

#include "common/gomoku/run.hpp"
#include "server/bots/gomoku/weights.hpp"

namespace inarow::bots {
namespace {

constexpr int widest = 2 * stride - 1;

// By the step from the stone to the cell, as it is asked for every candidate.
const auto nearnesses = [] {
  std::array<std::array<std::uint8_t, widest>, widest> table{};
  for (int row = 0; row < widest; ++row) {
    for (int column = 0; column < widest; ++column) {
      const int up = std::abs(row - widest / 2);
      const int across = std::abs(column - widest / 2);
      const int distance = std::max(up, across);
      const bool aligned = up == 0 || across == 0 || up == across;
      const int near = aligned ? std::max(distance - 1, 0) : distance + 2;
      table.at(row).at(column) = static_cast<std::uint8_t>(distance > 4 ? 7 : near);
    }
  }
  return table;
}();

}  // namespace

std::size_t nearness(Cell cell, Cell stone) {
  const Point apart = point_of(cell) - point_of(stone);
  return nearnesses[apart.row + widest / 2][apart.column + widest / 2];
}

int prior_of(const Grid& grid, Cell cell) {
  return grid.point_value(cell, grid.mover()).to_take +
         grid.point_value(cell, grid.opponent()).to_deny +
         weights::near_own_stone[nearness(cell, grid.played(2))] +
         weights::near_rival_stone[nearness(cell, grid.played(1))];
}

void take_allowed(const Grid& grid, const CellSet& cells, Candidates& found) {
  found.clear();
  cells.for_each([&](Cell cell) {
    if (grid.allows(cell, grid.mover())) found.push_back({cell, prior_of(grid, cell)});
  });
}

void find_blocks(Grid& grid, Candidates& found) {
  found.clear();
  const Color own = grid.mover();
  const Color rival = grid.opponent();
  const Cell five = grid.find(rival, Threat::five);
  if (!is_caro(grid.rule())) {
    if (grid.count(rival, Threat::five) == 1 && grid.allows(five, own)) found.push_back({five});
    return;
  }
  const auto try_block = [&](Cell cell) {
    grid.play(cell);
    const bool stops = grid.count(rival, Threat::five) == 0;
    grid.undo();
    if (stops) found.push_back({cell, prior_of(grid, cell)});
  };
  try_block(five);
  // A five that is shut at one end can also be spoilt at the other.
  const gomoku::Board& board = grid.board();
  for (const Point direction : gomoku::directions) {
    const gomoku::Run run = run_through(board, point_of(five), direction, rival);
    const auto [before, after] = run.ends();
    if (run.length != 5) continue;
    if (board.holds(before, own) && board.is_empty(after)) try_block(cell_of(after));
    if (board.holds(after, own) && board.is_empty(before)) try_block(cell_of(before));
  }
}

void find_candidates(const Grid& grid, Candidates& found) {
  const Cell danger = grid.find(grid.opponent(), Threat::open_four);
  if (danger == no_cell) return find_active_points(grid, found);
  // A stone that spoils an open four lies where its maker could have made a four. Not so in caro,
  // nor for a maker to whom that four would be forbidden.
  const bool plain = !is_caro(grid.rule()) && !is_restricted(grid.opponent(), grid.rule());
  CellSet answers = grid.cells_from(grid.mover(), Threat::four);
  grid.cells_from(grid.opponent(), plain ? Threat::four : Threat::quiet).for_each([&](Cell cell) {
    if (in_line(cell, danger, reach)) answers.insert(cell);
  });
  take_allowed(grid, answers, found);
}

void find_active_points(const Grid& grid, Candidates& found) {
  CellSet active = grid.cells_from(Color::black, Threat::two);
  active |= grid.cells_from(Color::white, Threat::two);
  take_allowed(grid, active, found);
  if (found.empty()) find_all(grid, found);
}

void find_all(const Grid& grid, Candidates& found) {
  take_allowed(grid, grid.cells_from(grid.mover(), Threat::quiet), found);
}

}  // namespace inarow::bots
