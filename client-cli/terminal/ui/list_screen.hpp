#pragma once

#include <algorithm>

#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

struct List {
  std::string title;
  std::size_t size = 0;
  // The cells of a row. Only rows in view are asked for.
  std::function<std::vector<std::string>(std::size_t row, Look look)> row;
  std::vector<std::string> heading;
  std::function<std::vector<std::string>(Size room, Look look)> above;  // Lines below the title.
  std::string if_empty;
  std::string opens;  // What Enter does, if "open" would not say it.
  // Each closes the screen, and has no `run`. The key '>' stands for Right, and brings '<' for
  // Left.
  std::vector<Choice> keys;
  bool has_more = false;  // Then coming to the last row closes the screen with the key `more`.
  std::string note;

  static constexpr char more = '+';
};

// The next or the last of `count` places in a ring.
[[nodiscard]] constexpr std::size_t turned(std::size_t place, std::size_t count, bool forward) {
  return (place + (forward ? 1 : count - 1)) % count;
}

// `by` places further on, but no further than either end of `count` places.
[[nodiscard]] constexpr std::size_t stepped(std::size_t place, std::ptrdiff_t by,
                                            std::size_t count) {
  return std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(place) + by, 0,
                                    static_cast<std::ptrdiff_t>(count) - 1);
}

// How many rows the key moves a cursor, if it does.
[[nodiscard]] std::optional<std::ptrdiff_t> rows_moved(const Key& key, int page, std::size_t all);

// The rows from `first` to just before `last`, below any heading, with their cells in columns.
[[nodiscard]] std::vector<std::string> aligned(const List& list, std::size_t first,
                                               std::size_t last, Look look);

// All of the list, for a pipe.
[[nodiscard]] std::vector<std::string> plain_lines(const List& list);

// Lets the user pick a row.
class ListScreen final : public Screen {
 public:
  ListScreen(List list, std::size_t cursor) : list_(std::move(list)), cursor_(cursor) {}

  // Empty if the user left instead.
  [[nodiscard]] std::optional<std::size_t> picked() const { return picked_; }
  // One of the list's keys, or 0.
  [[nodiscard]] char pressed() const { return pressed_; }
  [[nodiscard]] std::size_t cursor() const { return cursor_; }

 private:
  [[nodiscard]] Size least_body() const override { return {40, 5}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] Line notice(Moment /*now*/) const override {
    return {list_.note, {.foreground = Color::warning}};
  }
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  void pick();
  void leave_by(char key);

  List list_;
  std::size_t cursor_;
  std::size_t top_ = 0;
  Box rows_;
  std::optional<std::size_t> picked_;
  char pressed_ = 0;
};

}  // namespace inarow::terminal
