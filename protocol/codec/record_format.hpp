#pragma once

#include <string_view>

namespace inarow {

// How a JSON match record names itself.
inline constexpr std::string_view record_format = "inarow-record";
inline constexpr int record_version = 1;

}  // namespace inarow
