#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace inarow {

// The bytes of a file or pipe; "-" is standard input. Throws BadInput, naming the path and the
// cause, if it is missing, a folder, unreadable or longer than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

// The same as text, with every line end a "\n". Also throws if it is neither UTF-8, nor UTF-16 or
// UTF-32 with a byte order mark.
[[nodiscard]] std::string read_text(const std::filesystem::path& path, std::size_t limit);

}  // namespace inarow
