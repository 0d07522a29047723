#pragma once

#include "client-cli/games/gomoku/position.hpp"

namespace inarow::terminal {

// "Black" or "White".
[[nodiscard]] std::string color_name(bool black);

// What the seat to act must do in the opening's present step, as a clause.
[[nodiscard]] std::string explain_step(const GomokuPosition& position);

// How that seat does it, and what follows: a line each, the most needed first.
[[nodiscard]] std::vector<std::string> guide_step(const GomokuPosition& position);

}  // namespace inarow::terminal
