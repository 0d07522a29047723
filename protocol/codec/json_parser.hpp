#pragma once

#include "protocol/codec/json.hpp"

namespace inarow {

struct JsonFault {
  enum class Kind { syntax, ends_too_soon, too_deep, number_too_large };

  Kind kind;
  std::size_t offset;
};

// parse_json_into() for a caller that words the fault itself.
[[nodiscard]] std::optional<JsonFault> try_parse_json(Json& json, std::string_view text,
                                                      int max_depth = max_json_depth);

// Empties a value of bounded depth. Its destructor would move every member into a list first, to
// avoid recursion.
void dismantle(Json& value);

}  // namespace inarow
