#pragma once

#include <array>
#include <string_view>

namespace inarow {

// Without the spaces, line ends, no-break spaces and byte order marks around it.
[[nodiscard]] constexpr std::string_view stripped(std::string_view text) {
  constexpr std::array<std::string_view, 8> blanks{" ",      "\t",     "\r",     "\n",
                                                   "\u00A0", "\u200B", "\u3000", "\uFEFF"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

}  // namespace inarow
