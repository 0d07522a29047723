#pragma once

#include <string>

#include "protocol/codec/refusal.hpp"

namespace inarow::lobby {

inline constexpr std::size_t max_name_length = 32;  // Code points.

// A name as it is stored: in Unicode's NFC, without spaces at its ends. It may be empty.
[[nodiscard]] OrRefusal<std::string> clean_name(const std::string& typed);

}  // namespace inarow::lobby
