#include "protocol/codec/file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#include "common/core/text.hpp"
#include "protocol/codec/encoding.hpp"
#include "protocol/codec/json.hpp"

namespace inarow {
namespace {

std::string size_text(std::size_t bytes) {
  constexpr std::size_t mebibyte = 1 << 20;
  return bytes % mebibyte == 0 ? fmt::format("{} MiB", bytes / mebibyte)
                               : fmt::format("{} bytes", bytes);
}

BadInput unreadable(const std::filesystem::path& path, std::string_view cause) {
  const auto name = path == "-" ? "standard input" : fmt::format("'{}'", printable(path.string()));
  return BadInput{fmt::format("Can't read {}: {}.", name, cause)};
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const bool piped = path == "-";
  const auto system_refusal = [&] {
    if (errno == ENOENT) return unreadable(path, "there is no such file");
    return unreadable(path, errno == EISDIR ? "it is a folder, not a file" : std::strerror(errno));
  };
  const auto too_large = [&] { return unreadable(path, "it is larger than " + size_text(limit)); };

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

std::string read_text(const std::filesystem::path& path, std::size_t limit) {
  Decoder decoder;
  std::string text = decoder.decode(read_file(path, limit));
  if (text.find('\0') != std::string::npos) {
    throw unreadable(path,
                     "it is binary data, or UTF-16 with no byte order mark. Save it as UTF-8");
  }
  char last = 0;
  std::erase_if(text, [&](char c) { return std::exchange(last, c) == '\r' && c == '\n'; });
  std::ranges::replace(text, '\r', '\n');
  if (!decoder.failed()) return text;
  const auto before = std::string_view(text).substr(0, text.find(replacement_character));
  throw unreadable(path, fmt::format("line {} is not {}. Save it as UTF-8",
                                     std::ranges::count(before, '\n') + 1, decoder.charset()));
}

}  // namespace inarow
