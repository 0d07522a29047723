#pragma once

#include "client-cli/games/descriptor.hpp"

namespace inarow::terminal {

extern const GameDescriptor gomoku_descriptor;

// Its parts.
[[nodiscard]] std::unique_ptr<Pane> make_gomoku_pane(const MatchView& view);
[[nodiscard]] ScriptSupport gomoku_script_support();
[[nodiscard]] LoadSupport gomoku_load_support();

}  // namespace inarow::terminal
