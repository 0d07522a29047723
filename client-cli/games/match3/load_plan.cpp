#include "client-cli/connection/fairness.hpp"
#include "client-cli/games/match3/descriptor.hpp"
#include "common/match3/lines.hpp"

namespace inarow::terminal {
namespace {

// A game on a secret deal, as people play it, with any legal swap.
class Match3Plan final : public load::Plan {
 public:
  Match3Plan(int seats, int moves, std::mt19937& random)
      : seats_(seats), each_(moves / seats), random_(random) {}

  [[nodiscard]] Json options() const override {
    return seats_ == 1 ? Json{{"moves", each_}} : Json{{"moves", each_}, {"mode", "duel"}};
  }

  [[nodiscard]] Json action(const Field& state, int made) override {
    const int seat = made % seats_;
    if (made == 0) commitments_ = client::commitments_in(state["position"].json());
    if (seat == 0) score_before_ = score_in(state, 0);
    const auto board = match3::parse_board(board_in(state, seat)["tiles"].text(1, longest_tiles));
    if (!board) throw BadInput("The board " + board.error());
    const auto swaps = match3::find_moves(*board);
    if (swaps.empty()) throw BadInput("The board has no move.");
    const match3::Swap swap = swaps[random_() % swaps.size()];
    return {{"type", "swap"}, {"from", swap.from}, {"to", swap.to}};
  }

  void check(const Field& state, int made) const override {
    int held = 0;
    for (int seat = 0; seat < seats_; ++seat)
      held += each_ - board_in(state, seat)["moves_left"].integer(0, each_);
    check_count(held, made);
    if (made > 0 && score_in(state, 0) <= score_before_) throw BadInput("A swap scored nothing.");
    const bool over = made == each_ * seats_;
    check_equal("The result", state["result"].json(), over ? result_in(state) : Json());
    if (!over) return;
    const client::Fairness fairness = judge(commitments_, state["position"].json());
    const bool awaits_round = state.find("tournament") && fairness == client::Fairness::committed;
    if (fairness != client::Fairness::proven && !awaits_round) {
      throw BadInput("Its secret is not the one that was committed to.");
    }
  }

 private:
  static constexpr std::size_t longest_tiles = 1024;

  static Field board_in(const Field& state, int seat) {
    return Field(state["position"]["boards"].json().at(seat), "board");
  }
  static std::int64_t score_in(const Field& state, int seat) {
    return board_in(state, seat)["score"].integer64(0, Field::max_exact);
  }

  [[nodiscard]] Json result_in(const Field& state) const {
    if (seats_ == 1) return {{"winner", nullptr}, {"reason", "out_of_moves"}};
    const std::int64_t lead = score_in(state, 0) - score_in(state, 1);
    if (lead == 0) return {{"winner", nullptr}, {"reason", "tie"}};
    return {{"winner", lead > 0 ? 0 : 1}, {"reason", "higher_score"}};
  }

  int seats_;
  int each_;
  std::mt19937& random_;
  client::Commitments commitments_;
  std::int64_t score_before_ = 0;
};

template <int Seats>
std::unique_ptr<load::Plan> make_match3_plan(int moves, std::mt19937& random) {
  return std::make_unique<Match3Plan>(Seats, moves, random);
}

}  // namespace

LoadSupport match3_load_support() {
  return {.seats = 1,
          .fewest_moves = 1,
          .usual_moves = 20,
          .most_moves = 1000,
          .make_plan = make_match3_plan<1>,
          .make_duel_plan = make_match3_plan<2>};
}

}  // namespace inarow::terminal
