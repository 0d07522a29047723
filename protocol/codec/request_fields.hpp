#pragma once

#include <string>

#include "protocol/codec/field.hpp"

// The kinds of field that many requests have. Each throws BadInput.
namespace inarow::wire {

inline constexpr std::size_t max_name_bytes = 256;

// An id, key, nonce or passcode.
[[nodiscard]] std::string word(const Field& field);
// Both are empty where the request has no such member.
[[nodiscard]] std::string optional_word(const Field& request, std::string_view name);
[[nodiscard]] std::string optional_text(const Field& request, std::string_view name,
                                        std::size_t most_bytes);
[[nodiscard]] bool flag(const Field& request, std::string_view name, bool otherwise = false);
// One line of what a person typed, of at most so many characters.
[[nodiscard]] std::string sentence(const Field& field, std::size_t most);

}  // namespace inarow::wire
