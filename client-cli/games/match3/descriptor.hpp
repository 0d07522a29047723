#pragma once

#include "client-cli/games/descriptor.hpp"

namespace inarow::terminal {

extern const GameDescriptor match3_descriptor;

// Its parts.
[[nodiscard]] std::unique_ptr<Pane> make_match3_pane(const MatchView& view);
[[nodiscard]] ScriptSupport match3_script_support();
[[nodiscard]] LoadSupport match3_load_support();

}  // namespace inarow::terminal
