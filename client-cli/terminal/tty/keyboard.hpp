#pragma once

#include <chrono>
#include <cstdio>
#include <cwchar>
#include <vector>

#include "client-cli/terminal/ui/key.hpp"

namespace inarow::terminal {

// Turns what ncurses reads into keys. It has the terminal bracket what is pasted, so that a line
// break in a paste is no Enter. ncurses must run for as long as it lives.
class Keyboard {
 public:
  explicit Keyboard(std::FILE* output);
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  // Takes one result of get_wch().
  void take(bool function, wint_t code, std::vector<Key>& keys);

 private:
  std::FILE* output_;
  std::optional<std::chrono::steady_clock::time_point> pasted_at_;
};

}  // namespace inarow::terminal
