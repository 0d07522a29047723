#pragma once

#include <memory>

#include "server/games/game.hpp"
#include "server/games/match3/level_set.hpp"

namespace inarow::games {

extern const Descriptor match3_descriptor;

// Throws BadInput for malformed options. The spec holds its level whole, so the match outlives
// any change to the levels.
[[nodiscard]] OrRefusal<Spec> plan_match3(const Field& options, const CreationContext& context,
                                          const LevelSet& level_set);

// Throws BadInput for a spec that plan_match3() could not have made.
[[nodiscard]] std::unique_ptr<Game> build_match3(const Spec& spec);

}  // namespace inarow::games
