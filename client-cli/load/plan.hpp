#pragma once

#include <memory>
#include <random>

#include "protocol/codec/field.hpp"

namespace inarow::load {

enum class Game { gomoku, match3 };
inline constexpr auto game_names = names<Game>("gomoku", "match3");

struct Shape {
  int seats;
  int fewest_moves;
  int usual_moves;
  int most_moves;
};

[[nodiscard]] constexpr Shape shape_of(Game game) {
  return game == Game::gomoku ? Shape{2, 9, 41, 190} : Shape{1, 1, 20, 1000};
}

// How one match is to go. The seats move in turn. A state that is not as planned throws BadInput.
class Plan {
 public:
  virtual ~Plan() = default;

  [[nodiscard]] virtual Json options() const = 0;
  [[nodiscard]] virtual Json action(const Field& state, int made) = 0;
  // That the match holds the first `made` moves, each once, and after the last the right result.
  virtual void check(const Field& state, int made) const = 0;
};

// `random` must outlive the plan.
[[nodiscard]] std::unique_ptr<Plan> make_plan(Game game, int moves, std::mt19937& random);

}  // namespace inarow::load
