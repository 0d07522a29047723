#pragma once

#include <deque>
#include <exception>

#include "client-cli/connection/event_loop.hpp"
#include "client-cli/terminal/ui/screen.hpp"

namespace inarow::terminal {

class Curses;

// The user, or a signal, ended the program from the middle of something.
struct Interrupted : std::exception {
  explicit Interrupted(int code) : exit_code(code) {}

  int exit_code;
};

// Throws unless there is a terminal to play in.
void require_terminal();

// Takes over the terminal for as long as it lives, and leaves it as it was.
class Terminal {
 public:
  Terminal(client::EventLoop& loop, bool ascii);
  ~Terminal();

  // Shows the screen until it closes, or until `should_close`, which is asked before each drawing.
  // The loop runs meanwhile, so sessions stay alive while the user thinks. Throws Interrupted.
  void run(Screen& screen, const std::function<bool()>& should_close);

 private:
  void feed(Screen& screen);

  client::EventLoop& loop_;
  std::unique_ptr<client::AsyncHandle>
      signals_;  // Before ncurses starts, so that it leaves them to us.
  std::unique_ptr<Curses> curses_;
  std::deque<Key> typed_;
  std::optional<Moment> held_since_;
  int fatal_signal_ = 0;
};

}  // namespace inarow::terminal
