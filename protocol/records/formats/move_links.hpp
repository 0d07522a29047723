#pragma once

#include <string_view>

// Links that carry a game, such as https://www.gomocalc.com/#/h8i9j10.
namespace inarow::records {

// One in a comment does not count.
[[nodiscard]] bool has_link(std::string_view line);

// The moves in the query or fragment of the line's link. Empty if it has none.
[[nodiscard]] std::string_view moves_in_link(std::string_view line);

}  // namespace inarow::records
