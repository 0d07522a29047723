#pragma once

#include <string>
#include <string_view>

// What to say of files that can't be read.
namespace inarow::records {

// Such as "a tar archive". Empty unless the bytes are surely of another format.
[[nodiscard]] std::string_view other_format(std::string_view bytes);

// Why `text`, in which no format was found, is refused.
[[nodiscard]] std::string refusal_of_unknown(std::string_view text);

}  // namespace inarow::records
