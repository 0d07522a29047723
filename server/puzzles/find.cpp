#include <algorithm>

#include "server/bots/gomoku/candidates.hpp"
#include "server/bots/gomoku/prover.hpp"
#include "server/puzzles/puzzle.hpp"
#include "server/puzzles/rating.hpp"

namespace inarow::puzzles {
namespace {

using bots::Cell;
using bots::Threat;

constexpr int least_stones = 10;
constexpr int most_plies = 21;
constexpr int most_first_moves = 6;

// In nodes, for a whole game
constexpr std::int64_t survey_nodes = 12'000;
constexpr std::int64_t second_look_nodes = 10'000;
constexpr std::int64_t vetting_nodes = 14'000;
// and for one search.
constexpr std::int64_t long_look = 5000;
constexpr std::int64_t short_look = 1000;
constexpr std::int64_t glance = 200;

// There is a five to make or to block, or a three to make into an open four.
bool is_obvious(const bots::Grid& grid) {
  const gomoku::Color own = grid.mover();
  if (grid.count(own, Threat::five) + grid.count(grid.opponent(), Threat::five) > 0) return true;
  return bots::no_cell != grid.cells(own, Threat::open_four).find([&](Cell cell) {
    using bots::Shape;
    return count_between(grid.cross(cell, own), Shape::open_four, Shape::open_four) > 0 &&
           grid.allows(cell, own);
  });
}

class Finder {
 public:
  explicit Finder(const gomoku::Position& game)
      : game_(game), moves_(game.moves()), grid_(game.settings(), moves_), at_(moves_.size()) {}

  std::vector<Find> finds() {
    std::vector<Find> found;
    std::array<bool, 2> has_one{};
    for (auto& [ply, proof] : survey()) {
      if (has_one.at(ply % 2)) continue;
      go_to(ply);
      if (is_obvious(grid_)) continue;
      proof = vetting_.shorten(std::move(proof), short_look);
      if (proof.plies > most_plies || has_many_answers()) continue;
      // With the budget spent, there is no telling how many moves win.
      if (vetting_.nodes_left() <= 0) break;
      has_one.at(ply % 2) = true;
      const gomoku::Settings& settings = game_.settings();
      const Puzzle puzzle{{.rule = settings.rule,
                           .size = settings.size,
                           .setup = {moves_.begin(), moves_.begin() + static_cast<int>(ply)}},
                          rating_of(grid_, proof.line)};
      found.push_back({puzzle, was_missed(proof)});
    }
    return found;
  }

 private:
  // The mover's proved wins, by ply. It goes backwards, to look harder just before each of them.
  std::map<std::size_t, bots::Proof> survey() {
    std::map<std::size_t, bots::Proof> wins;
    const std::size_t first = game_.settings().setup.size();
    const auto count = static_cast<std::int64_t>(moves_.size() - first) + 1;
    const std::int64_t share = std::min(survey_nodes / count, short_look);
    const int points = grid_.board().size() * grid_.board().size();
    bots::Prover second_looks(grid_, second_look_nodes);
    for (std::size_t ply = moves_.size() + (game_.ending() ? 0 : 1); ply-- > first;) {
      go_to(ply);
      if (points - grid_.board().empty_count() < least_stones) break;
      auto proof = bots::Prover(grid_, share).prove(grid_.mover(), share);
      if (!proof && wins.contains(ply + 2)) proof = second_looks.prove(grid_.mover(), long_look);
      if (proof) wins.emplace(ply, std::move(*proof));
    }
    return wins;
  }

  bool has_many_answers() {
    if (vetting_.keeps_win(bots::no_cell, short_look)) return true;
    bots::Candidates threats;
    take_allowed(grid_, grid_.cells_from(grid_.mover(), Threat::three), threats);
    const auto wins = [&](const bots::Candidate& move) {
      return vetting_.keeps_win(move.cell, glance);
    };
    return std::ssize(threats) > most_first_moves &&
           std::ranges::count_if(threats, wins) > most_first_moves;
  }

  bool was_missed(const bots::Proof& proof) {
    if (at_ == moves_.size()) return false;
    const Cell played = bots::cell_or_pass(moves_[at_]);
    return played != proof.line.front() &&
           !bots::Prover(grid_, long_look).keeps_win(played, long_look);
  }

  // To the position before that move.
  void go_to(std::size_t ply) {
    for (; at_ > ply; --at_) grid_.undo();
    for (; at_ < ply; ++at_) grid_.play(bots::cell_or_pass(moves_[at_]));
  }

  const gomoku::Position& game_;
  const std::vector<gomoku::Move>& moves_;
  bots::Grid grid_;
  std::size_t at_;
  bots::Prover vetting_{grid_, vetting_nodes};
};

}  // namespace

std::vector<Find> find_puzzles(const gomoku::Position& game) { return Finder(game).finds(); }

}  // namespace inarow::puzzles
