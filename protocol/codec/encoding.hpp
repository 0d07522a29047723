#pragma once

#include <string>
#include <string_view>

namespace inarow {

// Text as people save it, as valid UTF-8 with no byte order mark. Line ends stay as they are.
// Tells UTF-8, UTF-16, UTF-32, GB18030 (so GBK), Windows-1251 and Windows-1252 from the bytes.
// `declared` is what the file says of itself, such as "Shift_JIS": it is believed where the bytes
// bear it out. Bytes that fit nothing become U+FFFD.
[[nodiscard]] std::string to_utf8(std::string_view bytes, std::string_view declared = {});

// Whether to_utf8() would change nothing, so that a large file need not be copied.
[[nodiscard]] bool is_plain_utf8(std::string_view bytes, std::string_view declared = {});

}  // namespace inarow
