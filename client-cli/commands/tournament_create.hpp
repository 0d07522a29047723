#pragma once

#include "client-cli/commands/command.hpp"

namespace inarow::cli {

// `inarow tournament create`.
[[nodiscard]] Run declare_tournament_create(CLI::App& app);

}  // namespace inarow::cli
