#pragma once

#include <string_view>

#include "client-cli/script/language/cursor.hpp"
#include "client-cli/script/language/script.hpp"
#include "common/core/result.hpp"

namespace inarow::script {

inline constexpr std::size_t max_script_bytes = std::size_t{1} << 20;
// With loops unrolled, and the lines before the first test counted once for each test.
inline constexpr std::size_t max_steps = 50'000;
inline constexpr std::size_t max_unrolled_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_clients = 200;

// Takes UTF-8. It reads nothing else, and throws nothing.
[[nodiscard]] Result<Script, BadScript> parse(std::string_view text);

}  // namespace inarow::script
