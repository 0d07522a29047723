#pragma once

#include <string_view>

#include "client-cli/script/language/value.hpp"

namespace inarow::script {

// Reads what follows a client's verb, and gives the request that it stands for. A verb that has
// no form of its own is refused, with the way to send it.
[[nodiscard]] Template read_request(std::string_view verb, ValueReader& values);

// Adds to a `create` or `seek` the position in the diagram below it, if there is one. The cursor
// must be at the end of the request's line.
void read_position(Template& request, Cursor& cursor);

}  // namespace inarow::script
