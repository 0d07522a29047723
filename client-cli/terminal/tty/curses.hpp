#pragma once

#include <cstdio>
#include <map>
#include <vector>

#include "client-cli/terminal/tty/keyboard.hpp"

struct screen;

namespace inarow::terminal {

// With its Keyboard, the only user of ncurses: canvases out, keys in.
class Curses {
 public:
  // Standard output if it is a terminal, else standard error if that is, else null.
  [[nodiscard]] static std::FILE* output();
  [[nodiscard]] static bool can_drive_terminal();

  explicit Curses(bool ascii);
  Curses(const Curses&) = delete;
  Curses& operator=(const Curses&) = delete;
  ~Curses();

  [[nodiscard]] Size size() const;
  [[nodiscard]] Look look() const { return look_; }
  void resize();
  void show(const Canvas& canvas);
  void ring();
  void report_mouse(bool wanted);

  // Those that are waiting, if any.
  [[nodiscard]] std::vector<Key> read_keys();

 private:
  void measure_symbols();
  [[nodiscard]] short pair_for(Style style);

  ::screen* screen_ = nullptr;
  bool utf8_;
  std::optional<Keyboard> keyboard_;
  Look look_;
  bool measuring_ = false;
  bool mouse_ = false;
  std::map<std::pair<Color, Color>, short> pairs_;
};

}  // namespace inarow::terminal
