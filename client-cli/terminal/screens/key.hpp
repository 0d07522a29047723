#pragma once

#include "client-cli/terminal/canvas/canvas.hpp"

namespace inarow::terminal {

// One press of a key or of the mouse.
struct Key {
  enum class Kind {
    character,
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

  [[nodiscard]] bool is(char wanted) const {
    return kind == Kind::character && character == wanted;
  }
  [[nodiscard]] bool confirms() const { return kind == Kind::enter || is(' '); }
};

}  // namespace inarow::terminal
