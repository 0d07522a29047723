#include "protocol/codec/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <optional>

#include "protocol/codec/json.hpp"

namespace inarow {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view replacement = "\uFFFD";
constexpr std::string_view chinese = "GB18030";
constexpr std::string_view cyrillic = "CP1251";
constexpr std::string_view western = "CP1252";

class Decoder {
 public:
  // `unit` is how many bytes to skip at a fault.
  explicit Decoder(std::string_view encoding, std::size_t unit = 1)
      : handle_(iconv_open("UTF-8", std::string(encoding).c_str())), unit_(unit) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() {
    if (exists()) iconv_close(handle_);
  }

  [[nodiscard]] bool exists() const { return reinterpret_cast<std::intptr_t>(handle_) != -1; }

  [[nodiscard]] std::string decode(std::string_view bytes) {
    if (!exists()) throw BadInput("This system's iconv lacks the encoding of this text.");
    std::string text;
    std::array<char, 4096> chunk;
    auto* in = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
      char* out = chunk.data();
      std::size_t room = chunk.size();
      const bool fault = iconv(handle_, &in, &left, &out, &room) == SIZE_MAX && errno != E2BIG;
      text.append(chunk.data(), out);
      if (!fault) continue;
      text += replacement;
      in += std::min(unit_, left);
      left -= std::min(unit_, left);
    }
    return text;
  }

 private:
  iconv_t handle_;
  std::size_t unit_;
};

struct Wide {
  std::string_view encoding;
  std::string_view mark;
};

std::optional<Wide> wide_encoding_of(std::string_view bytes) {
  // UTF-32 first: its little-endian mark begins with UTF-16's.
  static constexpr std::array<Wide, 4> all{{{"UTF-32LE", "\xFF\xFE\0\0"sv},
                                            {"UTF-32BE", "\0\0\xFE\xFF"sv},
                                            {"UTF-16LE", "\xFF\xFE"},
                                            {"UTF-16BE", "\xFE\xFF"}}};
  for (const Wide& wide : all) {
    if (bytes.starts_with(wide.mark)) return wide;
  }
  // With no mark, the ASCII in UTF-16 still shows as a zero in every other byte.
  const auto start = bytes.substr(0, 4096);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < start.size(); ++i) zeros.at(i % 2) += start[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more * 8 <= start.size() || fewer * 4 >= more) return std::nullopt;
  return all.at(zeros[1] > zeros[0] ? 2 : 3);
}

unsigned byte_at(std::string_view bytes, std::size_t i) {
  return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U;
}

bool is_letter(unsigned byte) { return (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z'; }

bool is_utf8(std::string_view bytes) {
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (byte_at(bytes, i) < 0x80) continue;
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&bytes[i]),
                                         static_cast<utf8proc_ssize_t>(bytes.size() - i), &code);
    if (length <= 0) return false;
    i += length - 1;
  }
  return true;
}

// A few common Chinese characters in GBK are valid UTF-8 by chance. They stand apart from Latin
// letters, as an accented letter does not.
bool is_gbk_in_disguise(std::string_view utf8) {
  bool found = false;
  for (std::size_t i = 0; i < utf8.size(); ++i) {
    if (byte_at(utf8, i) < 0x80) continue;
    if (byte_at(utf8, i) > 0xD7 || byte_at(utf8, i + 1) < 0xA1) return false;
    if (is_letter(byte_at(utf8, i - 1)) || is_letter(byte_at(utf8, i + 2))) return false;
    found = true;
    ++i;
  }
  return found;
}

// The length of a word in Windows-1251 at `start`: any letter, then two or more in lower case.
std::size_t cyrillic_word_at(std::string_view bytes, std::size_t start) {
  if (byte_at(bytes, start) < 0xC0 || byte_at(bytes, start - 1) >= 0x80) return 0;
  std::size_t end = start + 1;
  while (byte_at(bytes, end) >= 0xE0 || byte_at(bytes, end) == 0xB8) ++end;
  return end - start >= 3 && byte_at(bytes, end) < 0x80 ? end - start : 0;
}

// Validity can't decide: "Müller" in Windows-1252 is valid GBK. So each character votes.
std::string_view guess_legacy(std::string_view bytes) {
  std::size_t for_chinese = 0;
  std::size_t for_cyrillic = 0;
  std::size_t for_western = 0;
  bool after_letter = false;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const unsigned lead = byte_at(bytes, i);
    const unsigned trail = byte_at(bytes, i + 1);
    if (lead < 0x80) {
      after_letter = is_letter(lead);
      continue;
    }
    if (const auto length = cyrillic_word_at(bytes, i)) {
      for_cyrillic += length;
      i += length - 1;
    } else if (trail < 0x40) {
      ++for_western;
    } else {
      const bool common = lead >= 0xA1 && lead <= 0xD7 && trail >= 0xA1;
      const bool in_word = after_letter || is_letter(byte_at(bytes, i + 2));
      ++(common || !in_word ? for_chinese : for_western);
      ++i;
    }
    after_letter = false;
  }
  if (for_cyrillic > std::max(for_chinese, for_western)) return cyrillic;
  return for_chinese > for_western ? chinese : western;
}

// iconv's name for a declared encoding, widened to the superset that programs really write.
// Empty for those that programs declare by default, whatever they write.
std::string iconv_name(std::string_view declared) {
  std::string name;
  for (const char c : declared.substr(0, 32)) {
    if (is_letter(c)) name += static_cast<char>(c & ~0x20);
    if ((c >= '0' && c <= '9') || c == '-' || c == '_') name += c;
  }
  if (name.starts_with("GB") || name == "CP936") return std::string(chinese);
  if (name.ends_with("JIS")) return "CP932";
  if (name == "EUC-KR" || name.starts_with("KS_C")) return "CP949";
  const bool by_default = name.starts_with("UTF") || name.ends_with("ASCII") ||
                          name.ends_with("8859-1") || name == "LATIN1";
  return by_default ? "" : name;
}

std::string legacy_encoding_of(std::string_view bytes, std::string_view declared) {
  constexpr std::string_view ascii = "(;[a\\]<+1>\n";
  if (auto name = iconv_name(declared); !name.empty()) {
    Decoder decoder(name);
    if (decoder.exists() && decoder.decode(ascii) == ascii &&
        decoder.decode(bytes).find(replacement) == std::string::npos) {
      return name;
    }
  }
  return std::string(guess_legacy(bytes));
}

template <class Visit>
void for_each_line(std::string_view bytes, Visit visit) {
  while (!bytes.empty()) {
    const auto line = bytes.substr(0, std::min(bytes.find('\n'), bytes.size() - 1) + 1);
    visit(line);
    bytes.remove_prefix(line.size());
  }
}

// Line by line, because collections are pasted together from files in different encodings.
std::string decode_mixed(std::string_view bytes, std::string_view declared) {
  std::string doubtful;
  for_each_line(bytes, [&](std::string_view line) {
    if (!is_utf8(line) || is_gbk_in_disguise(line)) doubtful += line;
  });
  const auto encoding = legacy_encoding_of(doubtful, declared);
  Decoder decoder(encoding);
  std::string text;
  text.reserve(bytes.size());
  for_each_line(bytes, [&](std::string_view line) {
    const bool sound = is_utf8(line) && !(encoding == chinese && is_gbk_in_disguise(line));
    text += sound ? std::string(line) : decoder.decode(line);
  });
  return text;
}

}  // namespace

bool is_plain_utf8(std::string_view bytes, std::string_view declared) {
  return !bytes.starts_with(utf8_mark) && !wide_encoding_of(bytes) && is_utf8(bytes) &&
         !(iconv_name(declared) == chinese && is_gbk_in_disguise(bytes));
}

std::string to_utf8(std::string_view bytes, std::string_view declared) {
  if (const auto wide = wide_encoding_of(bytes)) {
    while (bytes.starts_with(wide->mark)) bytes.remove_prefix(wide->mark.size());
    return Decoder(wide->encoding, wide->mark.size()).decode(bytes);
  }
  if (bytes.starts_with(utf8_mark)) declared = {};
  while (bytes.starts_with(utf8_mark)) bytes.remove_prefix(utf8_mark.size());
  return is_plain_utf8(bytes, declared) ? std::string(bytes) : decode_mixed(bytes, declared);
}

}  // namespace inarow
