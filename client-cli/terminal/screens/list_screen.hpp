#pragma once

#include "client-cli/terminal/screens/screen.hpp"

namespace inarow::terminal {

struct List {
  std::string title;
  std::size_t size = 0;  // At least 1.
  // The cells of a row. Only rows in view are asked for.
  std::function<std::vector<std::string>(std::size_t row, Look look)> row;
};

// The rows from `first` to just before `last`, with their cells in columns.
[[nodiscard]] std::vector<std::string> aligned(const List& list, std::size_t first,
                                               std::size_t last, Look look);

// Lets the user pick a row.
class ListScreen final : public Screen {
 public:
  ListScreen(List list, std::size_t cursor) : list_(std::move(list)), cursor_(cursor) {}

  // Empty if the user left instead.
  [[nodiscard]] std::optional<std::size_t> picked() const { return picked_; }

 private:
  [[nodiscard]] Size least_body() const override { return {40, 5}; }
  int draw_body(Canvas& canvas, Box box, Moment now) override;
  [[nodiscard]] Line status(Look look, Moment now) const override;
  [[nodiscard]] std::vector<Choice> choices(Moment now) override;
  [[nodiscard]] std::string instructions() const override;
  void handle(const Key& key, Moment now) override;

  void move(std::ptrdiff_t rows);
  void pick();

  List list_;
  std::size_t cursor_;
  std::size_t top_ = 0;
  Box rows_;
  std::optional<std::size_t> picked_;
};

}  // namespace inarow::terminal
