#pragma once

#include <memory>

#include "client-cli/connection/session.hpp"
#include "client-cli/games/gomoku/board.hpp"
#include "client-cli/screens/puzzle/attempt.hpp"

namespace inarow::terminal {

// Why the server gave no puzzle for this request.
[[nodiscard]] std::string puzzle_refusal(const Json& request, const client::Refused& refused);

// One puzzle after another.
class PuzzleScreen final : public Screen {
 public:
  // Those after the `first` have its rule, or with `missed` are the player's own missed wins.
  PuzzleScreen(client::Session& session, Attempt first, bool missed);

  [[nodiscard]] bool busy() const override { return waiting_ && session_.online(); }

 private:
  [[nodiscard]] Size least_body() const override;
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment now) const override;
  [[nodiscard]] std::string prompt() const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  [[nodiscard]] bool types(char character) const override;
  void handle(const Key& key, Moment now) override;

  [[nodiscard]] GomokuMarks marks() const;
  void draw_panel(Column& panel) const;
  void step(std::ptrdiff_t by);
  void begin(Attempt attempt);
  void send(Json request, client::OnReply then);
  void fetch(Json request);
  void answer(Json request);
  void take_answer(const client::Reply& reply);

  client::Session& session_;
  bool missed_;
  Attempt attempt_;
  std::size_t shown_ = 0;  // Moves of the attempt's line.
  Cursor cursor_{{1, 1}};
  Grid grid_{{}, {1, 1}};
  bool waiting_ = false;
  std::optional<Point> sent_;
  std::optional<Point> wrong_;  // The last answer, if it was.
  std::string news_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();  // Replies may outlive the screen.
};

}  // namespace inarow::terminal
