#include "client-cli/games/gomoku/descriptor.hpp"

namespace inarow::terminal {
namespace {

// Scattered stones that can make no line, and then five in the bottom row for whoever moves last.
// The result is thus known without the server's own rules.
class GomokuPlan final : public load::Plan {
 public:
  GomokuPlan(int moves, std::mt19937& random) {
    constexpr int size = 15;
    constexpr int five = 5;
    std::array<std::vector<Point>, 2> harmless;
    for (int row = 2; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        harmless.at((column / 2 + row) % 2).push_back({column, row});
      }
    }
    for (auto& points : harmless) std::ranges::shuffle(points, random);
    for (int move = 0; move < moves; ++move) points_.push_back(harmless.at(move % 2).at(move / 2));
    for (int stone = 0; stone < five; ++stone) points_.at(moves - 1 - 2 * stone) = {stone, 0};
  }

  [[nodiscard]] Json options() const override { return Json::object(); }

  [[nodiscard]] Json action(const Field& /*state*/, int made) override {
    return {{"type", "place"}, {"at", points_.at(made)}};
  }

  void check(const Field& state, int made) const override {
    const Json& moves = state["position"]["moves"].json();
    check_count(std::ssize(moves), made);
    const bool over = made == std::ssize(points_);
    for (int move = over ? 0 : std::max(made - 1, 0); move < made; ++move) {
      check_equal("A move", moves.at(move), points_[move]);
    }
    check_equal("The result", state["result"].json(),
                over ? Json{{"winner", (made - 1) % 2}, {"reason", "five"}} : Json());
  }

 private:
  std::vector<Point> points_;
};

}  // namespace

LoadSupport gomoku_load_support() {
  return {.seats = 2,
          .fewest_moves = 9,
          .usual_moves = 41,
          .most_moves = 190,
          .make_plan = [](int moves, std::mt19937& random) -> std::unique_ptr<load::Plan> {
            return std::make_unique<GomokuPlan>(moves, random);
          }};
}

}  // namespace inarow::terminal
