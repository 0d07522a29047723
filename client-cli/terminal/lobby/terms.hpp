#pragma once

#include "protocol/codec/field.hpp"

// Games in a few words, for the rows of lists. All throw BadInput.
namespace inarow::terminal {

// "5+3", "30 s/move" or "No clock", from the gomoku option.
[[nodiscard]] std::string clock_label(const std::optional<Field>& clock);

// "Renju 19x19 Swap2 5+3", from anything that has a `game` and its `options`.
[[nodiscard]] std::string terms_text(const Field& holder);

// The opening of a gomoku seek with these terms. The server picks it if a rated quick one names
// none.
[[nodiscard]] std::string opening_of(const Field& holder);

// "rated" or "casual".
[[nodiscard]] std::string stakes_text(const Field& holder);

[[nodiscard]] std::string pool_name(std::string_view pool);

// The game that a pool rates. Throws std::invalid_argument for one that is not among pools().
[[nodiscard]] std::string_view game_of(std::string_view pool);

// The rating pools, which are also the games that the lobby offers.
[[nodiscard]] const std::vector<std::string>& pools();

}  // namespace inarow::terminal
