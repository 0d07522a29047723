#pragma once

#include <memory>

#include "server/games/game.hpp"
#include "server/games/match3/level_book.hpp"

namespace inarow::games {

inline constexpr std::string_view duel_pool = "duel";

// Throws BadInput for malformed options. The blueprint holds its level whole, so the match outlives
// any change to the book.
[[nodiscard]] OrRefusal<Blueprint> plan_match3(const Field& options, const Supplies& supplies,
                                               const LevelBook& book);

// Throws BadInput for a blueprint that plan_match3() could not have made.
[[nodiscard]] std::unique_ptr<Game> build_match3(const Blueprint& blueprint);

}  // namespace inarow::games
