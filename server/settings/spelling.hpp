#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/core/stripped.hpp"

namespace inarow::settings {

[[nodiscard]] std::string lowered(std::string_view text);
// Parted by commas or spaces.
[[nodiscard]] std::vector<std::string_view> items_of(std::string_view text);
[[nodiscard]] std::optional<std::int64_t> parse_whole(std::string_view text, std::int64_t least,
                                                      std::int64_t most);
// The name that was probably meant, or nothing if none is close.
[[nodiscard]] std::string_view nearest(std::string_view typed,
                                       const std::vector<std::string_view>& names);

}  // namespace inarow::settings
