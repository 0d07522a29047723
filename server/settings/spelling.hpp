#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/core/ascii.hpp"
#include "common/core/stripped.hpp"

namespace inarow::settings {

// Parted by commas or spaces.
[[nodiscard]] std::vector<std::string_view> items_of(std::string_view text);
// The name that was probably meant, or nothing if none is close.
[[nodiscard]] std::string_view nearest(std::string_view typed,
                                       const std::vector<std::string_view>& names);

}  // namespace inarow::settings
