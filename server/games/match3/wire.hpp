#pragma once

#include "common/match3/events.hpp"
#include "protocol/codec/ops.hpp"
#include "server/games/event.hpp"

// Boards, events and cursors as JSON, in the shapes of docs/clients/games.md.
namespace inarow::match3 {

[[nodiscard]] Json goal_json(const Goal& goal);
[[nodiscard]] Json streams_json(const Position& position);

// Of a board that is not `shown`, it has only what anyone may know. The other members are null.
[[nodiscard]] Json board_json(const Setup& setup, const Position& position, bool shown = true);
// The ops between two of those. `path` ends with a slash.
void diff_boards(wire::Ops& ops, const std::string& path, const Setup& setup,
                 const Position& before, const Position& after, bool shown);

// The log's event for a swap, which is decoded as the Position after it.
[[nodiscard]] games::Event event_of(const Setup& setup, Turn turn);
// The text of its `events`.
[[nodiscard]] std::string events_in(const games::Event& event);
// The swap that an event of play began with. Throws BadInput.
[[nodiscard]] Swap swap_in(const games::Event& event);

[[nodiscard]] Board read_tiles(const Field& tiles);

// The inverse of board_json() and streams_json().
[[nodiscard]] Position read_position(const Setup& setup, const Field& board, const Field& streams);

}  // namespace inarow::match3
