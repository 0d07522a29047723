#include "server/lobby/unicode.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace inarow::lobby {
namespace {

// Not utf8proc_NFC() and its kin, which stop at a NUL: a password may hold one.
std::string composed(std::string_view text, unsigned options) {
  if (text.empty()) return {};
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  if (length < 0) throw std::runtime_error(utf8proc_errmsg(length));
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

}  // namespace

std::string nfc(std::string_view text) { return composed(text, 0); }
std::string nfkc(std::string_view text) { return composed(text, UTF8PROC_COMPAT); }

std::string nfkc_casefold(std::string_view text) {
  // Twice, as a compatibility form may be a capital, and a folded letter may decompose.
  constexpr unsigned options = UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
  return composed(composed(text, options), options);
}

}  // namespace inarow::lobby
