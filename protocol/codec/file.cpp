#include "protocol/codec/file.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "common/core/text.hpp"
#include "protocol/codec/json.hpp"

namespace inarow {
namespace {

std::string size_text(std::size_t bytes) {
  constexpr std::size_t mebibyte = 1 << 20;
  return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte)
                               : fmt::format("{} bytes", bytes);
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const bool piped = path == "-";
  const auto refusal = [&](std::string_view cause) {
    const auto name = piped ? "standard input" : fmt::format("'{}'", printable(path.string()));
    return BadInput(fmt::format("Can't read {}: {}.", name, cause));
  };
  const auto system_refusal = [&] {
    if (errno == ENOENT) return refusal("there is no such file");
    return refusal(errno == EISDIR ? "it is a folder, not a file" : std::strerror(errno));
  };
  const auto too_large = [&] { return refusal("it is larger than " + size_text(limit)); };

  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
      piped ? nullptr : std::fopen(path.c_str(), "rb"), &std::fclose);
  std::FILE* file = piped ? stdin : opened.get();
  if (file == nullptr) throw system_refusal();

  std::string bytes;
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !piped && !no_size) {
    if (size > limit) throw too_large();
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> chunk;
  while (const auto count = std::fread(chunk.data(), 1, chunk.size(), file)) {
    if (count > limit - bytes.size()) throw too_large();
    bytes.append(chunk.data(), count);
  }
  if (std::ferror(file) != 0) throw system_refusal();
  return bytes;
}

}  // namespace inarow
