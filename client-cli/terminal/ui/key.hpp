#pragma once

#include "client-cli/terminal/canvas/canvas.hpp"

namespace inarow::terminal {

// One press of a key or of the mouse.
struct Key {
  enum class Kind {
    character,
    text,  // A character outside ASCII.
    paste,
    control,  // Ctrl with the letter in `text`.
    tab,
    erase,
    enter,
    escape,
    backspace,
    up,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    mouse_down,
    mouse_up,
    wheel_up,
    wheel_down,
  };

  Kind kind = Kind::character;
  char character = 0;  // Printable ASCII, never in upper case.
  Spot spot;           // Of the mouse.
  std::string text;    // As it was typed or pasted.
  bool chord = false;  // An Escape with another key hard on its heels, which is how Alt comes.

  [[nodiscard]] bool is(char wanted) const {
    return kind == Kind::character && character == wanted;
  }
  [[nodiscard]] bool is_mouse() const { return kind >= Kind::mouse_down; }
  [[nodiscard]] bool confirms() const { return kind == Kind::enter || is(' '); }
};

}  // namespace inarow::terminal
