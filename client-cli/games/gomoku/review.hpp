#pragma once

#include "client-cli/games/descriptor.hpp"
#include "server/bots/gomoku/analysis.hpp"

// The engine's marks, set in the scenes of a replay.
namespace inarow::terminal {

// Empty for a board that the engine does not know.
[[nodiscard]] std::optional<Review> review_gomoku(const std::vector<match::Scene>& scenes);

[[nodiscard]] std::vector<Remark> remarks_on(const std::vector<match::Scene>& scenes,
                                             const std::vector<bots::Mark>& marks);

}  // namespace inarow::terminal
