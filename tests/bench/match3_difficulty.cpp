// Plays every level with the greedy player, and prints the table of docs/operators/levels.md.
// Usage: match3_difficulty [FOLDER]   With a folder, its levels are played in place of ours.

#include <fmt/format.h>

#include <algorithm>

#include "server/games/match3/level_set.hpp"
#include "tests/common/match3/greedy.hpp"

namespace inarow::match3 {
namespace {

constexpr int plays = 200;

std::string describe(const Goal& goal) {
  if (goal.type == GoalType::score) return fmt::format("{} points", goal.target);
  if (goal.type != GoalType::collect) {
    return fmt::format("{} {}", goal.target, goal_names.of(goal.type));
  }
  return fmt::format("{} of colour {}", goal.target, number_of(goal.color));
}

// Returns whether the level was ever won.
bool print_row(const Level& level) {
  const Setup& setup = level.setup;
  std::array<int, 3> with_stars{};
  for (int number = 0; number < plays; ++number) {
    const Position end = play_greedily(setup, seeded_key(fmt::format("{}/{}", level.id, number)));
    for (int star = 0; star < stars_of(setup, end); ++star) ++with_stars.at(star);
  }
  std::vector<std::string> goals(setup.goals.size());
  std::transform(setup.goals.begin(), setup.goals.end(), goals.begin(), describe);
  fmt::print("| {} | {} | {}×{} | {} | {} | {} | {} |\n", level.id,
             level.summary.at("name").at("en").get<std::string>(), setup.layout.width(),
             setup.layout.height(), setup.colors,
             setup.moves ? fmt::to_string(*setup.moves) : "any", fmt::join(goals, ", "),
             fmt::join(with_stars, " | "));
  return with_stars.front() > 0;
}

int print_table(const games::LevelSet& level_set) {
  fmt::print(
      "| Level | Name | Size | Colours | Moves | Goals | Won of {} | 2+ stars | 3 stars |\n"
      "|---|---|---|---|---|---|---|---|---|\n",
      plays);
  int status = 0;
  for (const Level& level : level_set.levels()) {
    if (level.setup.goals.empty() || print_row(level)) continue;
    fmt::print(stderr, "Level {} was never won.\n", level.id);
    status = 1;
  }
  return status;
}

}  // namespace
}  // namespace inarow::match3

int main(int argc, char** argv) {
  using inarow::games::LevelSet;
  try {
    LevelSet level_set = argc > 1 ? LevelSet() : LevelSet::built_in();
    for (int i = 1; i < argc; ++i) level_set.add_folder(argv[i]);
    return inarow::match3::print_table(level_set);
  } catch (const inarow::BadInput& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}
