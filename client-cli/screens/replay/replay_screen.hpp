#pragma once

#include <future>

#include "client-cli/games/descriptor.hpp"
#include "client-cli/screens/replay/variations.hpp"

namespace inarow::terminal {

// What the board shows in a scene. `shown` is one of `remarks`, or null.
[[nodiscard]] Annotation annotation_of(const std::vector<Remark>& remarks, std::size_t scene,
                                       const Remark* shown);

// Analyses the game, which takes up to some seconds, and tells what was found. Throws BadInput.
[[nodiscard]] std::vector<std::string> review_lines(const std::vector<match::Scene>& scenes);

// Steps through a finished game of any kind. Throws BadInput for a scene that makes no sense.
class ReplayScreen final : public Screen {
 public:
  explicit ReplayScreen(std::vector<match::Scene> scenes);
  // Another program's record, with its variations, comments and marks.
  explicit ReplayScreen(records::GameRecord game);

  // Sets the engine to work, if it knows the game, and goes to the first mark once it is done.
  void analyse();
  // Gives each missed win a key, which closes the screen until the number of its move is taken.
  void offer_puzzles() { offers_puzzles_ = true; }
  [[nodiscard]] std::optional<std::size_t> take_puzzle() { return std::exchange(puzzle_, {}); }
  // Shown until the next step.
  void tell(std::string news) { news_ = std::move(news); }

  [[nodiscard]] bool closed() const override { return Screen::closed() || puzzle_; }
  [[nodiscard]] std::optional<Millis> redraw_in(Moment now) const override;
  [[nodiscard]] bool busy() const override { return analysis_.valid(); }

 private:
  [[nodiscard]] Size least_body() const override { return pane_->least_size(); }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  void step(std::ptrdiff_t by, Moment now);
  void go_to(std::size_t scene, Moment now);
  void follow(std::size_t node);
  void choose_continuation(std::size_t index, Moment now);
  void add_variation_choices(std::vector<Choice>& all, Moment now);
  void show(const Json& events, Moment now);
  [[nodiscard]] std::string action_text() const;
  void take_analysis(Moment now);
  void go_to_remark(bool forward, Moment now);

  std::optional<Variations> variations_;
  std::size_t page_ = 0;  // Of a long comment.
  std::size_t pages_ = 1;
  std::vector<match::Scene> scenes_;
  std::size_t at_ = 0;
  MatchView view_;
  std::unique_ptr<Pane> pane_;
  std::optional<Moment> next_step_;  // While it plays by itself.
  std::optional<Review> review_;
  std::future<std::vector<Remark>> analysis_;
  std::optional<std::vector<Remark>> remarks_;
  std::optional<std::size_t> remark_;  // The one that is shown. A move may have two.
  bool offers_puzzles_ = false;
  std::optional<std::size_t> puzzle_;
  std::string news_;
};

}  // namespace inarow::terminal
