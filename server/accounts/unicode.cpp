#include "server/accounts/unicode.hpp"

#include <unicode/uniset.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>
#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace inarow::accounts {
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

std::vector<std::string_view> words_of(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  static const icu::UnicodeSet letters(u"[[:L:][:M:]]", status);
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const auto run = [&text](USetSpanCondition of) {
      return letters.spanUTF8(text.data(), static_cast<int>(text.size()), of);
    };
    const std::size_t length = run(USET_SPAN_SIMPLE);
    if (length > 0) words.push_back(text.substr(0, length));
    text.remove_prefix(length);
    text.remove_prefix(run(USET_SPAN_NOT_CONTAINED));
  }
  return words;
}

std::string skeleton(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  // Threads may share a checker that nobody configures.
  static const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  icu::UnicodeString mapped;
  uspoof_getSkeletonUnicodeString(checker.getAlias(), 0, icu::UnicodeString::fromUTF8(text), mapped,
                                  &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(u_errorName(status));
  std::string utf8;
  return mapped.toUTF8String(utf8);
}

}  // namespace inarow::accounts
