#pragma once

#include <map>
#include <optional>
#include <string>

#include "client-cli/script/language/cursor.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::script {

// A rectangle of a board: what stands on each of its points, as written.
using Diagram = std::map<Point, std::string>;

// Reads the diagram that begins on the next line, if one does.
[[nodiscard]] std::optional<Diagram> read_diagram(Cursor& cursor);

[[nodiscard]] std::string draw(const Diagram& diagram);

// The options that begin a match in this position. Both throw BadInput.
[[nodiscard]] Json as_setup(const Diagram& diagram, bool white_to_move);
[[nodiscard]] std::string as_tiles(const Diagram& diagram);

// The whole board in a match's state; in match-3, that of `seat`. Throws BadInput if it is hidden.
[[nodiscard]] Diagram board_in(const Field& state, int seat);

// A sentence on the first point that differs. `?` stands for anything, and a stone outside the
// diagram is a difference.
[[nodiscard]] std::optional<std::string> difference(const Diagram& expected, const Diagram& board);

}  // namespace inarow::script
