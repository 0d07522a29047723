#include <algorithm>

#include "server/bots/gomoku/candidates.hpp"
#include "server/bots/gomoku/prover.hpp"
#include "server/puzzles/puzzle.hpp"
#include "server/puzzles/rating.hpp"

// `solution` is made of the same two steps as `respond`, so that the two always agree.
namespace inarow::puzzles {
namespace {

using bots::Cell;
using bots::Grid;
using bots::Prover;
using Line = std::vector<Cell>;

// In nodes. Each is above the one before, so that what was proved once is proved again later.
constexpr std::int64_t new_puzzle_nodes = 60'000;
constexpr std::int64_t defence_nodes = 100'000;
constexpr std::int64_t verdict_nodes = 250'000;
constexpr std::int64_t attack_nodes = 350'000;

constexpr std::int64_t shortening_nodes = 8000;  // For each try.

std::optional<bots::Proof> quickest_win(Grid& grid, Prover& prover) {
  auto proof = prover.prove(grid.mover(), prover.nodes_left());
  if (!proof) return std::nullopt;
  return prover.shorten(std::move(*proof), shortening_nodes);
}

// To the five. Empty if it finds none.
Line attack_in(Grid& grid) {
  Prover prover(grid, attack_nodes);
  auto proof = quickest_win(grid, prover);
  return proof ? std::move(proof->line) : Line();
}

// The likeliest first. A stone outside the zone of a threatened VCF delays nothing.
bots::Candidates defences_in(Grid& grid) {
  bots::Candidates defences;
  if (grid.count(grid.opponent(), bots::Threat::five) > 0) {
    find_blocks(grid, defences);
    return defences;
  }
  bots::Meter meter({});
  bots::CellSet zone;
  grid.play(bots::no_cell);
  const bool threatened = bots::VcfSearch(grid, meter).find({.nodes = 1000}, &zone).has_value();
  grid.undo();
  threatened ? take_allowed(grid, zone, defences) : find_all(grid, defences);
  std::ranges::stable_sort(defences, std::greater{}, &bots::Candidate::prior);
  return defences;
}

// The defence after which the quickest win is longest. A proof's own choice, `known`, is only that
// against which it happened on the longest win.
Cell stubborn_defence(Grid& grid, Cell known) {
  bots::Candidates defences = defences_in(grid);
  if (defences.size() < 2) return known;
  // So that a search that runs out has at least weighed it.
  std::stable_partition(defences.begin(), defences.end(),
                        [known](auto move) { return move.cell == known; });
  Prover prover(grid, defence_nodes);
  Cell best = known;
  int longest = 0;
  for (const bots::Candidate& defence : defences) {
    grid.play(defence.cell);
    if (longest == 0 || !prover.prove(grid.mover(), shortening_nodes, longest)) {
      const auto win = quickest_win(grid, prover);
      // One that the budget left unshortened only looks longer.
      if (win && win->plies > longest && prover.nodes_left() > 0) {
        best = defence.cell;
        longest = win->plies;
      }
    }
    grid.undo();
  }
  return best;
}

Line solution_in(Grid grid) {
  Line line;
  Line rest = attack_in(grid);
  while (rest.size() > 3) {
    grid.play(rest[0]);
    const Cell defence = stubborn_defence(grid, rest[1]);
    grid.play(defence);
    line.insert(line.end(), {rest[0], defence});
    rest = attack_in(grid);
  }
  if (rest.empty()) return {};
  line.insert(line.end(), rest.begin(), rest.end());
  return line;
}

Result<gomoku::Position, gomoku::Illegal> position_after(gomoku::Settings puzzle,
                                                         std::span<const gomoku::Move> played) {
  if (played.size() % 2 != 0) return fail(gomoku::Illegal::out_of_turn);
  puzzle.setup.insert(puzzle.setup.end(), played.begin(), played.end());
  if (const auto bad = check_setup(puzzle)) return fail(bad->why);
  return gomoku::Position(std::move(puzzle));
}

}  // namespace

std::optional<Puzzle> puzzle_at(const gomoku::Position& position) {
  const gomoku::Settings settings{.rule = position.settings().rule,
                                  .size = position.settings().size,
                                  .setup = position.moves()};
  if (check_setup(settings)) return std::nullopt;
  Grid grid(settings, settings.setup);
  if (!Prover(grid, new_puzzle_nodes).prove(grid.mover(), new_puzzle_nodes)) return std::nullopt;
  const Line line = solution_in(grid);
  if (line.empty()) return std::nullopt;
  return Puzzle{settings, rating_of(grid, line)};
}

Result<Response, gomoku::Illegal> respond(const gomoku::Settings& puzzle,
                                          std::span<const gomoku::Move> played, Point move) {
  const auto position = position_after(puzzle, played);
  if (!position) return fail(position.error());
  const auto ending = judge(*position, position->turn(), gomoku::place(move));
  if (!ending) return fail(ending.error());
  if (*ending) {
    return Response{(*ending)->finish == gomoku::Finish::five ? Verdict::solved : Verdict::wrong};
  }

  Grid grid(puzzle, position->moves());
  Line rest = attack_in(grid);
  grid.play(bots::cell_of(move));
  if (!rest.empty() && rest.front() == grid.played(1)) {
    rest.erase(rest.begin());
  } else if (auto proof = Prover(grid, verdict_nodes).prove(grid.opponent(), verdict_nodes)) {
    rest = std::move(proof->line);
  } else {
    return Response{Verdict::wrong};
  }
  if (rest.size() == 2) return Response{Verdict::solved, bots::moves_of(rest)};
  return Response{Verdict::right, bots::moves_of(Line{stubborn_defence(grid, rest.front())})};
}

std::vector<gomoku::Move> solution(const gomoku::Settings& puzzle,
                                   std::span<const gomoku::Move> played) {
  const auto position = position_after(puzzle, played);
  if (!position) return {};
  return bots::moves_of(solution_in(Grid(puzzle, position->moves())));
}

}  // namespace inarow::puzzles
