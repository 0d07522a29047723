#pragma once

#include "client-cli/terminal/match/pane.hpp"

namespace inarow::terminal {

[[nodiscard]] std::unique_ptr<Pane> make_gomoku_pane(const Table& table);

}  // namespace inarow::terminal
