#pragma once

#include <string>
#include <string_view>

#include "common/core/result.hpp"

namespace inarow::records {

[[nodiscard]] inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

// The unpacked bytes, or why there are none. It stops as soon as they pass `most_bytes`.
[[nodiscard]] Result<std::string, std::string> gunzip(std::string_view bytes,
                                                      std::size_t most_bytes);

}  // namespace inarow::records
