#include "server/lobby/player_name.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

#include "common/core/text.hpp"

namespace inarow::lobby {
namespace {

std::string_view trimmed(std::string_view name) {
  for (std::size_t before = 0; before != name.size();) {
    before = name.size();
    for (const std::string_view space : {" ", "\u00A0", "\u3000"}) {
      if (name.starts_with(space)) name.remove_prefix(space.size());
      if (name.ends_with(space)) name.remove_suffix(space.size());
    }
  }
  return name;
}

}  // namespace

OrRefusal<std::string> clean_name(const std::string& typed) {
  if (printable(typed) != typed) {
    return refuse(Code::bad_request, "'name' must not hold control characters.");
  }
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(typed.c_str())), &std::free);
  if (!composed) throw std::bad_alloc();
  std::string name(trimmed(reinterpret_cast<const char*>(composed.get())));
  const auto starts_code_point = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::cmp_greater(std::ranges::count_if(name, starts_code_point), max_name_length)) {
    return refuse(Code::bad_request,
                  fmt::format("'name' must be at most {} characters long.", max_name_length));
  }
  return name;
}

}  // namespace inarow::lobby
