#pragma once

#include <string>
#include <vector>

#include "protocol/codec/json.hpp"

// The values and tables in what `inarow admin` prints.
namespace inarow::cli::admin {

using Cells = std::vector<std::string>;

// Every value of a reply goes through here, so that no name or chat line acts on the terminal.
[[nodiscard]] std::string plain(const Json& value);
// "open_cases" as "open cases".
[[nodiscard]] std::string in_words(const Json& name);
[[nodiscard]] std::string utc_time(const Json& ms);
[[nodiscard]] std::string player_name(const Json& player);
// "player1 (ID, guest)".
[[nodiscard]] std::string player_in_full(const Json& player);

[[nodiscard]] std::string aligned(const std::vector<Cells>& rows);
// After an empty line. Nothing if there is only the first row, which is the heading.
[[nodiscard]] std::string section(const std::vector<Cells>& rows);
// How to get the next page, if there is one.
[[nodiscard]] std::string older_ones(const Json& reply);

}  // namespace inarow::cli::admin
