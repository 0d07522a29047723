#include "client-cli/load/plan.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client-cli/connection/fairness.hpp"
#include "common/core/text.hpp"
#include "common/match3/lines.hpp"

namespace inarow::load {
namespace {

void check_count(std::int64_t held, int made) {
  if (held == made) return;
  throw BadInput(fmt::format("{} moves were acknowledged, but it holds {}.", made, held));
}

void check_equal(std::string_view what, const Json& found, const Json& expected) {
  if (found == expected) return;
  throw BadInput(fmt::format("{} should be {}, but is {}.", what, to_text(expected),
                             excerpt(to_text(found), 200)));
}

// Scattered stones that can make no line, and then five in the bottom row for whoever moves last.
// The result is thus known without the server's own rules.
class GomokuPlan final : public Plan {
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

// A solo game on a secret deal, as people play it, with any legal swap.
class Match3Plan final : public Plan {
 public:
  Match3Plan(int moves, std::mt19937& random) : moves_(moves), random_(random) {}

  [[nodiscard]] Json options() const override { return {{"moves", moves_}}; }

  [[nodiscard]] Json action(const Field& state, int made) override {
    if (made == 0) promise_ = client::promise_in(state["position"].json());
    score_before_ = score_in(state);
    const auto board = match3::parse_board(board_in(state)["tiles"].text(1, longest_tiles));
    if (!board) throw BadInput("The board " + board.error());
    const auto swaps = match3::find_moves(*board);
    if (swaps.empty()) throw BadInput("The board has no move.");
    const match3::Swap swap = swaps[random_() % swaps.size()];
    return {{"type", "swap"}, {"from", swap.from}, {"to", swap.to}};
  }

  void check(const Field& state, int made) const override {
    check_count(moves_ - board_in(state)["moves_left"].integer(0, moves_), made);
    if (made > 0 && score_in(state) <= score_before_) throw BadInput("A swap scored nothing.");
    const bool over = made == moves_;
    check_equal("The result", state["result"].json(),
                over ? Json{{"winner", nullptr}, {"reason", "out_of_moves"}} : Json());
    if (over && judge(promise_, state["position"].json()) != client::Fairness::proven) {
      throw BadInput("Its secret is not the one that was committed to.");
    }
  }

 private:
  static constexpr std::size_t longest_tiles = 1024;

  static Field board_in(const Field& state) {
    return Field(state["position"]["boards"].json().at(0), "board");
  }
  static std::int64_t score_in(const Field& state) {
    return board_in(state)["score"].integer64(0, Field::max_exact);
  }

  int moves_;
  std::mt19937& random_;
  client::Promise promise_;
  std::int64_t score_before_ = 0;
};

}  // namespace

std::unique_ptr<Plan> make_plan(Game game, int moves, std::mt19937& random) {
  if (game == Game::gomoku) return std::make_unique<GomokuPlan>(moves, random);
  return std::make_unique<Match3Plan>(moves, random);
}

}  // namespace inarow::load
