#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace inarow {

inline constexpr std::string_view replacement_character = "\uFFFD";

// Whether ICU knows the name, such as "GBK" or "shift_jis".
[[nodiscard]] bool is_charset(const std::string& name);

// Turns a stream of bytes into UTF-8. Its charset is that of its byte order mark, which is dropped,
// or else the one that is named. Bytes that the charset lacks become U+FFFD.
class Decoder {
 public:
  explicit Decoder(std::string charset = "UTF-8") : charset_(std::move(charset)) {}

  // A character may be split between two calls, but the mark may not.
  [[nodiscard]] std::string decode(std::string_view bytes, bool is_last = true);

  // Whether decode() would return `bytes` as they are, so that a large file need not be copied.
  [[nodiscard]] bool keeps(std::string_view bytes) const;

  [[nodiscard]] const std::string& charset() const { return charset_; }
  // Whether it has met bytes that the charset lacks.
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  std::string charset_;
  std::shared_ptr<UConverter> converter_;
  bool failed_ = false;
};

}  // namespace inarow
