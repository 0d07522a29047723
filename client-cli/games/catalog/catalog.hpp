#pragma once

#include "client-cli/games/descriptor.hpp"

namespace inarow::terminal {

// The first is the default, where a command has one.
[[nodiscard]] std::span<const GameDescriptor* const> all_games();

// Null for a game that we don't know.
[[nodiscard]] const GameDescriptor* find_game(std::string_view name);
// Throws for one.
[[nodiscard]] const GameDescriptor& game_named(std::string_view name);

// Of the fields of `create` or `seek`.
[[nodiscard]] bool uses_secret(const Json& terms);

// These take anything that has a `game` and its `options`, and throw BadInput.
// "Renju 19x19 Swap2 5+3".
[[nodiscard]] std::string terms_text(const Field& holder);
// "rated" or "casual".
[[nodiscard]] std::string stakes_text(const Field& holder);
// What a player who seeks on these terms should know.
[[nodiscard]] std::vector<std::string> seek_notes(const Field& holder);

// The rating pools, which are also the games that the lobby offers.
[[nodiscard]] const std::vector<std::string>& pools();
[[nodiscard]] std::string pool_name(std::string_view pool);
// Throws std::invalid_argument for one that is not among pools().
[[nodiscard]] const GameDescriptor& game_of(std::string_view pool);

}  // namespace inarow::terminal
