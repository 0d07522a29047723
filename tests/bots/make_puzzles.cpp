// make_puzzles RULE [EACH [GAMES]]: prints a file for server/puzzles/built_in, with up to EACH
// puzzles in each band of ratings, from at most GAMES seeded games between bots.
#include <fmt/core.h>

#include <set>

#include "server/bots/gomoku/player.hpp"
#include "server/puzzles/puzzle.hpp"
#include "tests/bots/openings.hpp"

namespace inarow::puzzles {
namespace {

using gomoku::Position;

constexpr int bands = 8;
constexpr std::size_t most_stones = 80;
constexpr std::size_t longest_solution = 21;

int band_of(const Puzzle& puzzle) { return std::clamp((puzzle.rating - 900) / 200, 0, bands - 1); }

Position self_play(gomoku::Rule rule, std::mt19937_64& random) {
  Position game = bots::random_opening(rule, 150, 1000, random);
  bots::TranspositionTable table(std::size_t{1} << 18U);
  std::uniform_int_distribution quick_level(4, 6);
  const std::array levels{quick_level(random), quick_level(random)};
  while (!game.ending() && game.moves().size() < most_stones) {
    const bots::Effort effort{levels.at(game.moves().size() % 2), random()};
    game = play(game, game.turn(), choose_action(game, effort, table).value()).value();
  }
  return game;
}

// The same game, with its first moves set up.
Position from_ply(const Position& game, std::size_t ply) {
  gomoku::Settings settings = game.settings();
  settings.setup = game.moves();
  settings.setup.resize(ply);
  Position later(settings);
  for (const gomoku::Move move : std::span(game.moves()).subspan(ply)) {
    later.record(move ? gomoku::place(*move) : gomoku::pass(), game.ending());
  }
  return later;
}

// Not only the first: the easy ones come late in a win.
std::vector<Puzzle> candidates_in(const Position& game) {
  std::vector<Puzzle> found;
  for (std::size_t ply = 0; ply < game.moves().size();) {
    const std::vector<Find> finds = find_puzzles(from_ply(game, ply));
    if (finds.empty()) break;
    found.push_back(finds.front().puzzle);
    ply = found.back().settings.setup.size() + 1;
  }
  return found;
}

class Collection {
 public:
  explicit Collection(int each) : each_(each) {}

  [[nodiscard]] bool is_full() const { return std::ssize(puzzles_) == bands * each_; }

  // Only one, as positions of the same game look alike.
  void take_one_of(std::vector<Puzzle> candidates) {
    std::ranges::stable_sort(candidates, {},
                             [&](const Puzzle& one) { return counts_.at(band_of(one)); });
    for (const Puzzle& candidate : candidates) {
      if (!has_room_for(candidate)) continue;
      // For the rating of the line that a player will meet.
      const auto puzzle = puzzle_at(Position(candidate.settings));
      if (!puzzle || !has_room_for(*puzzle)) continue;
      if (solution(puzzle->settings, {}).size() > longest_solution) continue;
      if (!ids_.insert(id_of(puzzle->settings)).second) continue;
      ++counts_.at(band_of(*puzzle));
      return puzzles_.push_back(*puzzle);
    }
  }

  void print() {
    std::ranges::stable_sort(puzzles_, {}, &Puzzle::rating);
    for (const Puzzle& puzzle : puzzles_) {
      fmt::print("{}", puzzle.rating);
      for (const gomoku::Move move : puzzle.settings.setup) {
        fmt::print(" {}", move ? to_string(*move) : "pass");
      }
      fmt::print("\n");
    }
  }

 private:
  [[nodiscard]] bool has_room_for(const Puzzle& puzzle) const {
    return counts_.at(band_of(puzzle)) < each_;
  }

  int each_;
  std::array<int, bands> counts_{};
  std::set<std::string> ids_;
  std::vector<Puzzle> puzzles_;
};

}  // namespace
}  // namespace inarow::puzzles

int main(int count, char** words) {
  using namespace inarow;
  const auto argument = [&](int i, int usual) { return i < count ? std::stoi(words[i]) : usual; };
  const auto rule = gomoku::rule_names.find(count > 1 ? words[1] : "");
  if (!rule) {
    fmt::print(stderr, "Usage: make_puzzles RULE [EACH [GAMES]]\n");
    return 2;
  }
  std::mt19937_64 random(1);
  puzzles::Collection collection(argument(2, 80));
  for (int games = argument(3, 2000); games > 0 && !collection.is_full(); --games) {
    collection.take_one_of(puzzles::candidates_in(puzzles::self_play(*rule, random)));
  }
  collection.print();
}
