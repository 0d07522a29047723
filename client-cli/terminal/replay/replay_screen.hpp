#pragma once

#include "client-cli/terminal/match/pane.hpp"
#include "server/match/replay.hpp"

namespace inarow::terminal {

// Steps through a finished game of any kind. Throws BadInput for a scene that makes no sense.
class ReplayScreen final : public Screen {
 public:
  explicit ReplayScreen(std::vector<match::Scene> scenes);

  [[nodiscard]] std::optional<Millis> redraw_in(Moment now) const override;

 private:
  [[nodiscard]] Size least_body() const override { return pane_->least_size(); }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override {
    return pane_->status(look, now);
  }
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  void step(std::ptrdiff_t by, Moment now);
  void show(const Json& events, Moment now);
  [[nodiscard]] std::string deed() const;

  std::vector<match::Scene> scenes_;
  std::size_t at_ = 0;
  Table table_;
  std::unique_ptr<Pane> pane_;
  std::optional<Moment> next_step_;  // While it plays by itself.
};

}  // namespace inarow::terminal
