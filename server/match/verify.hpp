#pragma once

#include <string>

#include "protocol/codec/json.hpp"

namespace inarow::match {

// Puts every action of a record's log to the rules again, and compares what follows with what the
// record says. Returns where it first departs, if it does. Throws BadInput for what is no record.
[[nodiscard]] std::optional<std::string> find_departure(const Json& record);

}  // namespace inarow::match
