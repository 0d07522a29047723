#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace inarow {

// `text` made safe to show in a terminal, a log or a message. Bytes that are not UTF-8, control
// characters, line breaks and bidirectional overrides each become U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

// printable(), cut to `limit` code points with "..." where more followed.
[[nodiscard]] std::string excerpt(std::string_view text, std::size_t limit = 40);

// In code points.
[[nodiscard]] std::size_t length_of(std::string_view text);

// Without the spaces that keyboards type, at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

}  // namespace inarow
