#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace inarow {

// The bytes of a file or pipe; "-" is standard input. Throws BadInput, naming the path and the
// cause, if it is missing, a folder, unreadable or longer than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace inarow
