#include "client-cli/terminal/tty/prompt.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <iostream>

#include "client-cli/terminal/tty/terminal.hpp"
#include "common/core/text.hpp"

namespace inarow::terminal {

std::string ask_line(client::EventLoop& loop, const std::string& question, Echo echo) {
  termios usual{};
  tcgetattr(STDIN_FILENO, &usual);
  termios asking = usual;
  if (echo == Echo::off) asking.c_lflag &= ~static_cast<tcflag_t>(ECHO);
  const auto begin = [&] {
    tcsetattr(STDIN_FILENO, TCSANOW, &asking);
    std::cerr << printable(question) << ' ' << std::flush;
  };
  int fatal = 0;
  // After Ctrl-Z, the shell has turned the echo back on.
  const auto signals =
      loop.on_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT}, [&](int signal) {
        if (signal == SIGCONT) return begin();
        fatal = signal;
      });
  begin();
  bool ready = false;
  const auto input = loop.when_readable(STDIN_FILENO, [&] { ready = true; });
  while (!ready && fatal == 0) loop.run_once();
  std::array<char, 4096> line{};  // The longest that a terminal gives.
  const auto length = fatal == 0 ? read(STDIN_FILENO, line.data(), line.size()) : 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  const bool entered = length > 0 && line.at(length - 1) == '\n';
  if (echo == Echo::off || !entered) std::cerr << '\n';
  if (!entered) throw Interrupted(fatal != 0 ? 128 + fatal : 1);
  return {line.data(), static_cast<std::size_t>(length - 1)};
}

}  // namespace inarow::terminal
