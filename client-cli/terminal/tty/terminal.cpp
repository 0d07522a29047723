#include "client-cli/terminal/tty/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "client-cli/terminal/tty/curses.hpp"
#include "client-cli/terminal/words/commands.hpp"

namespace inarow::terminal {
namespace {

constexpr Millis longest_hold{2'000};
constexpr std::size_t max_typed_ahead = 4096;

bool hung_up() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

}  // namespace

void require_terminal() {
  if (isatty(STDIN_FILENO) == 0 || Curses::output() == nullptr) {
    throw std::runtime_error(say::no_terminal());
  }
  if (!Curses::can_drive_terminal()) {
    const char* name = std::getenv("TERM");
    throw std::runtime_error(say::weak_terminal(name != nullptr ? name : ""));
  }
}

Terminal::Terminal(client::EventLoop& loop, bool ascii) : loop_(loop) {
  signals_ = loop.on_signals({SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH}, [this](int signal) {
    if (signal == SIGWINCH) return curses_->resize();
    fatal_signal_ = signal;
  });
  curses_ = std::make_unique<Curses>(ascii);
}

Terminal::~Terminal() = default;

void Terminal::run(Screen& screen, const std::function<bool()>& should_close) {
  held_since_.reset();
  for (bool drawn = false;; drawn = true) {
    if (hung_up()) fatal_signal_ = SIGHUP;
    if (fatal_signal_ != 0) throw Interrupted(128 + fatal_signal_);
    for (const Key& key : curses_->read_keys()) {
      if (typed_.size() < max_typed_ahead) typed_.push_back(key);
    }
    // What was typed for this screen must not become a move on the next.
    if (should_close()) return typed_.clear();
    // A key means something only on a screen that has been laid out.
    if (drawn) feed(screen);
    if (screen.closed()) return;

    const Moment now = loop_.now();
    Canvas canvas(curses_->size(), curses_->look());
    screen.draw(canvas, now);
    curses_->report_mouse(screen.wants_mouse());
    curses_->show(canvas);
    if (screen.take_bell()) curses_->ring();

    auto pause = screen.redraw_in(now);
    if (!typed_.empty()) {
      pause = std::min(pause.value_or(longest_hold), drawn ? longest_hold / 10 : Millis{0});
    }
    const auto timer = pause ? loop_.after(*pause, [] {}) : nullptr;
    const auto input = loop_.when_readable(STDIN_FILENO, [] {});
    loop_.run_once();
  }
}

void Terminal::feed(Screen& screen) {
  while (!typed_.empty() && !screen.closed()) {
    if (!screen.busy()) held_since_.reset();
    if (screen.busy() && !held_since_) held_since_ = loop_.now();
    if (held_since_ && loop_.now() < *held_since_ + longest_hold) return;
    const Key key = typed_.front();
    typed_.pop_front();
    screen.press(key, loop_.now());
  }
  if (!screen.busy()) held_since_.reset();
}

}  // namespace inarow::terminal
