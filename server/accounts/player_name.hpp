#pragma once

#include <string>
#include <vector>

#include "common/core/digest.hpp"
#include "protocol/codec/refusal.hpp"

namespace inarow::accounts {

inline constexpr std::size_t max_name_length = 32;  // Code points.

struct Name {
  std::string shown;  // In Unicode's NFC, without spaces at its ends.
  std::string key;
};

// The same for names that differ only in case, width, spaces or invisible characters.
[[nodiscard]] std::string name_key(std::string_view name);

// Names that look alike have one of these in common. Hashes, so that a deleted name is not legible.
[[nodiscard]] std::vector<Bytes32> skeletons_of(std::string_view name);

// Both refuse a name that passes for the staff's or a built-in bot's.
// A guest who gives no visible name is named after their id.
[[nodiscard]] OrRefusal<Name> guest_name(std::string_view typed, std::string_view id);
[[nodiscard]] OrRefusal<Name> account_name(std::string_view typed, std::string_view id = "");

}  // namespace inarow::accounts
