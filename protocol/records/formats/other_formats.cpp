#include "protocol/records/formats/other_formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "common/core/text.hpp"
#include "protocol/records/formats/move_links.hpp"
#include "protocol/records/formats/words.hpp"

namespace inarow::records {
namespace {

struct Signature {
  std::string_view bytes;
  std::string_view name;
  std::size_t offset = 0;
};

constexpr std::array<Signature, 11> signatures{{{"PK\3\4", "a zip archive or an office document"},
                                                {"7z\xBC\xAF", "a 7z archive"},
                                                {"Rar!\x1A", "a RAR archive"},
                                                {{"ustar\0", 6}, "a tar archive", 257},
                                                {{"ustar  \0", 8}, "a tar archive", 257},
                                                {"1AY&SY", "packed with bzip2", 4},
                                                {"\xFD\x37zXZ", "packed with xz"},
                                                {"\x28\xB5\x2F\xFD", "packed with zstd"},
                                                {"\x1F\x8B", "packed with gzip twice"},
                                                {"%PDF-", "a PDF document"},
                                                {"{\\rtf", "an RTF document"}}};

// A count, and that many different points of 15x15, a byte each. The first is the centre.
bool is_pos(std::string_view bytes) {
  constexpr char centre = 112;
  if (bytes.size() < 2 || bytes[1] != centre) return false;
  const std::set<unsigned char> points(bytes.begin() + 1, bytes.end());
  return static_cast<unsigned char>(bytes[0]) == points.size() &&
         points.size() == bytes.size() - 1 && *points.rbegin() < 225;
}

// "9,11,1207" or "-2,0, -1,-1".
bool is_numbers(std::string_view line) {
  return line.find(',') != line.npos && std::ranges::any_of(line, is_digit) &&
         line.find_first_not_of("0123456789-, \t") == line.npos;
}

bool is_control_byte(unsigned char byte) {
  return byte < ' ' &&
         std::string_view("\t\n\v\f\r\x1A").find(static_cast<char>(byte)) == std::string_view::npos;
}

}  // namespace

std::string_view other_format(std::string_view bytes) {
  for (const auto& [start, name, offset] : signatures) {
    if (bytes.size() > offset && bytes.substr(offset).starts_with(start)) return name;
  }
  return is_pos(bytes) ? "a .pos file" : "";
}

std::string refusal_of_unknown(std::string_view text) {
  const auto unread = [](std::string_view name) {
    return fmt::format("this is {}, a format that inarow does not read", name);
  };
  if (text.find('\0') != text.npos || std::ranges::any_of(text.substr(0, 4096), is_control_byte)) {
    return "this is binary data, in no format that inarow reads. For UTF-16 with no byte order "
           "mark, add --encoding UTF-16LE or UTF-16BE";
  }
  if (text.starts_with("{[")) return unread("a record of the Chinese computer games contest");
  const auto first = trim(take_line(text));
  if (is_numbers(first)) return unread("a list of points as numbers, such as Gomocup's openings");
  take_line(text);
  if (is_numbers(take_line(text))) return unread("a list of moves as numbers, such as a .rec file");
  if (has_link(first)) return "this link holds no moves such as h8i9. Download the game as a file";
  // In an unknown charset, any other character may be gibberish.
  const bool quotable = std::ranges::all_of(first, [](char c) { return c >= ' ' && c <= '~'; });
  return fmt::format(
      "{} is not how psq, SGF, RIF, RenLib, PlayOK text, a move list or an inarow record begins",
      quotable ? "'" + excerpt(first) + "'" : "this");
}

}  // namespace inarow::records
