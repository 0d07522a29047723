#pragma once

#include <optional>
#include <string>

#include "protocol/codec/json.hpp"

namespace inarow::cli {

// For a converted gomoku record, which has no log: the first move that its rule refuses, or how its
// result contradicts the stones. Throws BadInput for what is no such record.
[[nodiscard]] std::optional<std::string> find_discrepancy_in_moves(const Json& record,
                                                                   const std::string& default_rule);

}  // namespace inarow::cli
