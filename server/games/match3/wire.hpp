#pragma once

#include "common/match3/events.hpp"
#include "protocol/codec/field.hpp"

// Boards, events and cursors as JSON, in the shapes of docs/clients/games.md.
namespace inarow::match3 {

[[nodiscard]] Json goal_json(const Goal& goal);
[[nodiscard]] Json events_json(const Events& events);
[[nodiscard]] Json streams_json(const Position& position);

// What anyone may know of a board. The other members are null.
[[nodiscard]] Json hidden_board_json(const Setup& setup, const Position& position);
[[nodiscard]] Json board_json(const Setup& setup, const Position& position);

[[nodiscard]] Board read_tiles(const Field& tiles);

// The inverse of board_json() and streams_json().
[[nodiscard]] Position read_position(const Setup& setup, const Field& board, const Field& streams);

}  // namespace inarow::match3
