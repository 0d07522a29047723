#pragma once

#include <string>

#include "protocol/codec/refusal.hpp"

namespace inarow::lobby {

inline constexpr std::size_t max_name_length = 32;  // Code points.

struct Name {
  std::string shown;  // In Unicode's NFC, without spaces at its ends.
  std::string key;
};

// The same for names that differ only in case, width, spaces or invisible characters.
[[nodiscard]] std::string name_key(std::string_view name);

// A guest who gives no visible name is named after their id.
[[nodiscard]] OrRefusal<Name> guest_name(std::string_view typed, std::string_view id);
[[nodiscard]] OrRefusal<Name> account_name(std::string_view typed);

}  // namespace inarow::lobby
