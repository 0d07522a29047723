#pragma once

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace inarow::cli {

// One line on standard error, if that is a terminal and the input is large enough to wait for.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { clear(); }

  void start(std::size_t input_bytes) {
    on_ = input_bytes >= worth_a_bar && isatty(STDERR_FILENO) != 0;
  }

  void show(double share, std::size_t games) {
    const int percent = static_cast<int>(share * 100);
    if (!on_ || percent == percent_) return;
    percent_ = percent;
    const int width = terminal_width();
    const int cells = std::clamp(width - 24, 1, 40);
    auto line = fmt::format("[{:<{}}] {:3}% {:7} games", std::string(cells * percent / 100, '#'),
                            cells, percent, games);
    // A line that wrapped could not be drawn over.
    line.resize(std::min<std::size_t>(line.size(), width - 1));
    drawn_ = line.size();
    std::fputs(('\r' + line).c_str(), stderr);
  }

  // Frees the line for a message. The next show() draws it again.
  void clear() {
    if (drawn_ > 0) std::fputs(('\r' + std::string(drawn_, ' ') + '\r').c_str(), stderr);
    drawn_ = 0;
    percent_ = -1;
  }

  [[nodiscard]] bool is_on() const { return on_; }

 private:
  static constexpr std::size_t worth_a_bar = std::size_t{1} << 20;

  static int terminal_width() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  }

  bool on_ = false;
  int percent_ = -1;
  std::size_t drawn_ = 0;
};

}  // namespace inarow::cli
