#include "protocol/codec/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <array>
#include <stdexcept>

namespace inarow {
namespace {

// Returns its charset, or null.
const char* take_mark(std::string_view& bytes) {
  // ICU also knows a mark of UTF-7, "+/v8", which may as well begin a password.
  if (bytes.empty() || bytes.starts_with('+')) return nullptr;
  UErrorCode status = U_ZERO_ERROR;
  int length = 0;
  const char* charset =
      ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &length, &status);
  bytes.remove_prefix(length);
  return charset;
}

// As in the WHATWG Encoding Standard: under these names, programs write a superset.
const char* superset_of(const char* charset) {
  if (ucnv_compareNames(charset, "GB2312") == 0) return "GB18030";
  if (ucnv_compareNames(charset, "EUC-KR") == 0) return "windows-949";
  return ucnv_compareNames(charset, "ISO-8859-1") == 0 ? "windows-1252" : charset;
}

std::shared_ptr<UConverter> open_converter(const std::string& charset) {
  UErrorCode status = U_ZERO_ERROR;
  UConverter* converter = ucnv_open(superset_of(charset.c_str()), &status);
  ucnv_setToUCallBack(converter, UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error("ICU can't read " + charset + ".");
  return {converter, ucnv_close};
}

}  // namespace

bool is_charset(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  return ucnv_countAliases(name.c_str(), &status) > 0;
}

std::string Decoder::decode(std::string_view bytes, bool is_last) {
  if (!converter_) {
    if (const char* marked = take_mark(bytes)) charset_ = marked;
    converter_ = open_converter(charset_);
  }
  std::string text;
  text.reserve(bytes.size());
  std::array<UChar, 4096> units;
  const char* next = bytes.data();
  int held = 0;
  for (;;) {
    UErrorCode status = U_ZERO_ERROR;
    UChar* end = units.data() + held;
    ucnv_toUnicode(converter_.get(), &end, units.data() + units.size(), &next,
                   bytes.data() + bytes.size(), nullptr, static_cast<UBool>(is_last), &status);
    const bool full = status == U_BUFFER_OVERFLOW_ERROR;
    held = full && U16_IS_LEAD(units.back()) ? 1 : 0;
    icu::UnicodeString(0, units.data(), static_cast<int>(end - units.data()) - held)
        .toUTF8String(text);
    if (U_SUCCESS(status) != 0) return text;
    if (held > 0) units.front() = units.back();
    if (!full) text += replacement_character;
    failed_ |= !full;
  }
}

bool Decoder::keeps(std::string_view bytes) const {
  if (take_mark(bytes) != nullptr || ucnv_compareNames(charset_.c_str(), "UTF-8") != 0) {
    return false;
  }
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int>(bytes.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

}  // namespace inarow
