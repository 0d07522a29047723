#include "server/bots/gomoku/player.hpp"

#include <algorithm>

#include "common/gomoku/judge.hpp"
#include "server/bots/gomoku/heuristic.hpp"
#include "server/bots/gomoku/search.hpp"

namespace inarow::bots {
namespace {

using gomoku::Action;
using gomoku::Position;
using gomoku::Verb;

// All but the last are bounded by work, not time, so that they play alike on every machine.
struct Level {
  std::optional<Heuristic> heuristic;  // Without it, the level searches.
  std::int64_t nodes = 0;
  int plies = 0;
  int fours = 0;
  Score noise = 0;  // How far it misjudges a move, either way.
};

constexpr std::array<Level, max_bot_level> levels{{
    {.heuristic = Heuristic{0.45, 2.0}},
    {.heuristic = Heuristic{0.18, 1.3}},
    {.heuristic = Heuristic{0.05, 0.8}},
    {.heuristic = Heuristic{0, 0.3}},
    {.nodes = 400, .plies = 2, .fours = 2, .noise = 60},
    {.nodes = 1500, .plies = 5, .fours = 8, .noise = 40},
    {.nodes = 8000, .plies = 12, .fours = 24, .noise = 20},
    {.nodes = unlimited_nodes, .plies = 60, .fours = 24},
}};

// Enough that no two games begin alike, at any level.
constexpr Score opening_noise = 15;
constexpr std::size_t opening_moves = 6;
// For each of the positions that one step of an opening compares.
constexpr std::int64_t quick_search_nodes = 4000;

class ActionChooser {
 public:
  ActionChooser(const Effort& effort, TranspositionTable& table)
      : level_(levels.at(effort.level - 1)), effort_(effort), table_(table), random_(effort.seed) {}

  std::optional<Action> act(const Position& position) {
    const auto stage = position.stage();
    switch (stage ? stage->verb : Verb::place) {
      case Verb::choose:
        return gomoku::choose(for_black(position, level_.nodes) > 0 ? Color::black : Color::white);
      case Verb::declare: return most_even(position, declarations(*stage));
      case Verb::propose: return gomoku::propose(point_of(best_point(position, level_.nodes)));
      case Verb::keep: return best_to_keep(position);
      default: break;
    }
    if (stage && may_be_swapped(position)) return most_even(position, nearby_stones(position));
    if (position.board().empty_count() == position.board().size() * position.board().size()) {
      return gomoku::place(position.board().centre());
    }
    const Cell cell = best_point(position, level_.nodes);
    if (cell != no_cell) return gomoku::place(point_of(cell));
    if (judge(position, position.turn(), gomoku::pass())) return gomoku::pass();
    return std::nullopt;
  }

  // With the fifth moves that have been promised proposed, and one of them kept.
  Score for_black(Position position, std::int64_t nodes) {
    for (auto stage = position.stage(); stage; stage = position.stage()) {
      const bool promised = !position.log().empty() && position.log().back().verb == Verb::declare;
      if (stage->verb == Verb::choose && promised) {
        position.record(gomoku::choose(stage->actor));
      } else if (stage->verb == Verb::propose) {
        position.record(gomoku::propose(point_of(best_point(position, quick_search_nodes / 8))));
      } else if (stage->verb == Verb::keep) {
        position.record(gomoku::keep(position.candidates().back()));
      } else {
        break;
      }
    }
    Grid grid(position.settings(), position.moves());
    const Score score = search(grid, table_, choices_in(grid), budget_of(nodes)).score;
    return grid.mover() == Color::black ? score : -score;
  }

 private:
  [[nodiscard]] Budget budget_of(std::int64_t nodes) const {
    return {std::min(nodes, level_.nodes), std::max(level_.plies, 1), level_.fours,
            effort_.time_is_up};
  }

  Cell best_point(const Position& position, std::int64_t nodes) {
    Grid grid(position.settings(), position.moves());
    const auto allowed = allowed_points(position);
    if (level_.heuristic && !allowed) return play_by_heuristic(grid, *level_.heuristic, random_);
    std::vector<Choice> choices = choices_in(grid);
    if (allowed) {
      std::erase_if(choices, [&allowed](const Choice& choice) {
        return std::ranges::count(*allowed, point_of(choice.cell)) == 0;
      });
      if (choices.empty()) {
        for (const Point point : *allowed) choices.push_back({cell_of(point)});
      }
    }
    if (choices.size() == 1) return choices.front().cell;
    const Score noise =
        std::max(level_.noise, position.moves().size() < opening_moves ? opening_noise : 0);
    for (Choice& choice : choices)
      choice.bias = std::uniform_int_distribution(-noise, noise)(random_);
    return search(grid, table_, std::move(choices), budget_of(nodes)).best;
  }

  static bool may_be_swapped(const Position& position) {
    return std::ranges::any_of(
        stages_of(position.settings().opening),
        [](const gomoku::Stage& stage) { return stage.verb == Verb::choose; });
  }

  static std::vector<Action> declarations(const gomoku::Stage& stage) {
    std::vector<Action> actions;
    for (int count = stage.count.least; count <= stage.count.most; ++count) {
      actions.push_back(gomoku::declare(count));
    }
    return actions;
  }

  // A sample of the legal points around the centre.
  std::vector<Action> nearby_stones(const Position& position) {
    const Cell centre = cell_of(position.board().centre());
    const int radius = position.moves().size() < 2 ? 2 : 4;
    std::vector<Action> actions;
    for (const Point point : position.board().points_where([&](Point p) {
           return distance_between(cell_of(p), centre) <= radius &&
                  judge(position, position.turn(), gomoku::place(p));
         })) {
      actions.push_back(gomoku::place(point));
    }
    std::ranges::shuffle(actions, random_);
    // The last stone before a choice is the one that can even things out.
    actions.resize(std::min<std::size_t>(actions.size(), position.left_in_step() > 1 ? 1 : 24));
    return actions;
  }

  // The action after which `cost` of Black's score is least.
  template <class Cost>
  Action least(const Position& position, const std::vector<Action>& actions, Cost cost) {
    std::optional<std::pair<Score, Action>> best;
    for (const Action& action : actions) {
      if (best && effort_.time_is_up()) break;
      Position after = position;
      after.record(action);
      const Score score = cost(for_black(std::move(after), quick_search_nodes));
      if (!best || score < best->first) best = {score, action};
    }
    return best.value().second;
  }

  // Whoever lets the rival pick a colour should leave nothing to pick.
  Action most_even(const Position& position, const std::vector<Action>& actions) {
    return least(position, actions, [](Score score) { return std::abs(score); });
  }

  Action best_to_keep(const Position& position) {
    std::vector<Action> actions;
    for (const Point point : position.candidates()) actions.push_back(gomoku::keep(point));
    return least(position, actions, [](Score score) { return score; });
  }

  const Level& level_;
  const Effort& effort_;
  TranspositionTable& table_;
  std::mt19937_64 random_;
};

TranspositionTable table_for(const Effort& effort) {
  constexpr std::int64_t most_entries = 1 << 18;
  const std::int64_t entries = std::min(levels.at(effort.level - 1).nodes, most_entries);
  return TranspositionTable(static_cast<std::size_t>(entries) * sizeof(TranspositionTable::Entry));
}

}  // namespace

std::optional<Action> choose_action(const Position& position, const Effort& effort) {
  TranspositionTable table = table_for(effort);
  return choose_action(position, effort, table);
}

std::optional<Action> choose_action(const Position& position, const Effort& effort,
                                    TranspositionTable& table) {
  return ActionChooser(effort, table).act(position);
}

bool takes_draw(const Position& position, Seat seat, const Effort& effort) {
  constexpr std::size_t long_game = 60;
  constexpr Score slight = 150;
  if (position.stage()) return false;
  TranspositionTable table = table_for(effort);
  const Score for_black = ActionChooser(effort, table).for_black(position, 5 * quick_search_nodes);
  const Score score = position.color_of(seat) == Color::black ? for_black : -for_black;
  return is_loss(score) || (position.moves().size() >= long_game && score < slight);
}

}  // namespace inarow::bots
