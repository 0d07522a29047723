#pragma once

#include <cstddef>

namespace inarow::cli {

// One line on standard error, if that is a terminal and the input is large enough to wait for.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void start(std::size_t input_bytes);
  void show(double share, std::size_t games);
  // Frees the line for a message. The next show() draws it again.
  void clear();

  [[nodiscard]] bool is_on() const { return on_; }

 private:
  bool on_ = false;
  int percent_ = -1;
  std::size_t drawn_ = 0;
};

}  // namespace inarow::cli
