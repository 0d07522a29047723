#include "client-cli/connection/fairness.hpp"
#include "client-cli/games/match3/descriptor.hpp"
#include "common/match3/lines.hpp"

namespace inarow::terminal {
namespace {

// A solo game on a secret deal, as people play it, with any legal swap.
class Match3Plan final : public load::Plan {
 public:
  Match3Plan(int moves, std::mt19937& random) : moves_(moves), random_(random) {}

  [[nodiscard]] Json options() const override { return {{"moves", moves_}}; }

  [[nodiscard]] Json action(const Field& state, int made) override {
    if (made == 0) commitments_ = client::commitments_in(state["position"].json());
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
    if (over && judge(commitments_, state["position"].json()) != client::Fairness::proven) {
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
  client::Commitments commitments_;
  std::int64_t score_before_ = 0;
};

}  // namespace

LoadSupport match3_load_support() {
  return {.seats = 1,
          .fewest_moves = 1,
          .usual_moves = 20,
          .most_moves = 1000,
          .make_plan = [](int moves, std::mt19937& random) -> std::unique_ptr<load::Plan> {
            return std::make_unique<Match3Plan>(moves, random);
          }};
}

}  // namespace inarow::terminal
