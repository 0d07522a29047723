#pragma once

#include <string>

#include "protocol/codec/json.hpp"

// The replies about cases, players and the audit log, as lines for a terminal.
namespace inarow::cli::admin {

[[nodiscard]] std::string report_cases(const Json& reply);
[[nodiscard]] std::string report_case(const Json& reply);
[[nodiscard]] std::string report_players(const Json& reply);
[[nodiscard]] std::string report_player(const Json& reply);
[[nodiscard]] std::string report_ban(const Json& reply);
[[nodiscard]] std::string report_audit(const Json& reply);

}  // namespace inarow::cli::admin
