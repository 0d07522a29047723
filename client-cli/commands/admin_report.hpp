#pragma once

#include <string>

#include "protocol/codec/json.hpp"

// The replies to `admin`, as lines for a terminal.
namespace inarow::cli::admin {

[[nodiscard]] std::string report_matches(const Json& reply);
// Also of the copy that a report keeps.
[[nodiscard]] std::string report_match(const Json& reply);
[[nodiscard]] std::string report_code(const Json& reply);
[[nodiscard]] std::string report_health(const Json& reply);

// What went wrong, and what to do about it.
[[nodiscard]] std::string report_refusal(const Json& reply);

}  // namespace inarow::cli::admin
