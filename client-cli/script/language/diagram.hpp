#pragma once

#include <map>
#include <optional>
#include <string>

#include "client-cli/games/descriptor.hpp"
#include "client-cli/script/language/cursor.hpp"
#include "protocol/codec/field.hpp"

namespace inarow::script {

using terminal::Diagram;

// Reads the diagram that begins on the next line, if one does.
[[nodiscard]] std::optional<Diagram> read_diagram(Cursor& cursor);

[[nodiscard]] std::string draw(const Diagram& diagram);

// The whole board in a match's state, or that of `seat` where each has one. Throws BadInput if it
// is hidden.
[[nodiscard]] Diagram board_in(const Field& state, int seat);

// A sentence on the first point that differs. `?` stands for anything, and a stone outside the
// diagram is a difference.
[[nodiscard]] std::optional<std::string> difference(const Diagram& expected, const Diagram& board);

}  // namespace inarow::script
