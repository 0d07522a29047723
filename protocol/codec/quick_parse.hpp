#pragma once

#include "protocol/codec/json.hpp"

namespace inarow {

// Short, valid JSON whose numbers are all whole, as nearly every request and log entry is. Empty
// for anything else, which is left to Json::parse: that takes three times as long, but says what
// is wrong, and the two need not agree on how a fraction is rounded.
[[nodiscard]] std::optional<Json> quick_parse(std::string_view text, int max_depth);

// Empties a value of bounded depth. Its destructor would move every member into a list first, to
// avoid recursion.
void dismantle(Json& value);

}  // namespace inarow
