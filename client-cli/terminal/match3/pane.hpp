#pragma once

#include "client-cli/terminal/match/pane.hpp"

namespace inarow::terminal {

[[nodiscard]] std::unique_ptr<Pane> make_match3_pane(const Table& table);

}  // namespace inarow::terminal
