#include "server/lobby/player_name.hpp"

#include <fmt/core.h>

#include "common/core/text.hpp"
#include "server/lobby/unicode.hpp"

namespace inarow::lobby {
namespace {

constexpr std::string_view guest_prefix = "guest-";
constexpr std::size_t min_account_length = 2;

OrRefusal<Name> clean_name(std::string_view typed) {
  if (printable(typed) != typed) {
    return refuse(Code::bad_request, "'name' must not hold control characters.");
  }
  const std::string shown(trimmed(nfc(typed)));
  if (length_of(shown) > max_name_length) {
    return refuse(Code::bad_request,
                  fmt::format("'name' must be at most {} characters long.", max_name_length));
  }
  return Name{shown, name_key(shown)};
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key = nfkc_casefold(name);
  // NFKC has made most spaces plain. The Ogham space and the empty Braille cell are left.
  for (const std::string_view blank : {" ", "\u1680", "\u2800"}) {
    for (auto at = key.find(blank); at != std::string::npos; at = key.find(blank, at)) {
      key.erase(at, blank.size());
    }
  }
  return nfc(key);
}

OrRefusal<Name> guest_name(std::string_view typed, std::string_view id) {
  auto name = clean_name(typed);
  if (!name || !name->key.empty()) return name;
  return clean_name(fmt::format("{}{}", guest_prefix, id.substr(0, 4)));
}

OrRefusal<Name> account_name(std::string_view typed) {
  auto name = clean_name(typed);
  if (!name) return name;
  if (length_of(name->key) < min_account_length) {
    return refuse(Code::bad_request, fmt::format("'name' must have at least {} visible characters.",
                                                 min_account_length));
  }
  if (name->key.starts_with(guest_prefix)) {
    return refuse(Code::bad_request,
                  fmt::format("An account's 'name' must not begin with '{}'.", guest_prefix));
  }
  return name;
}

}  // namespace inarow::lobby
