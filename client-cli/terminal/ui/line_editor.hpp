#pragma once

#include "client-cli/terminal/ui/key.hpp"

namespace inarow::terminal {

// A line of text being typed, with the usual keys of a shell. It holds no control characters.
class LineEditor {
 public:
  explicit LineEditor(std::size_t max_code_points) : most_(max_code_points) {}

  [[nodiscard]] std::string text() const { return before_ + after_; }

  // Both are false if some of the text did not fit.
  bool press(const Key& key);
  bool insert(std::string_view text);
  [[nodiscard]] std::string take();

  // In one row, scrolled so that the caret shows.
  void draw(Canvas& canvas, Box box) const;

 private:
  void press_control(char letter);
  [[nodiscard]] std::string cut_before();
  [[nodiscard]] std::string cut_after();

  std::size_t most_;
  std::string before_;  // The caret stands between the two.
  std::string after_;
};

}  // namespace inarow::terminal
