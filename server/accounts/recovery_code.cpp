#include "server/accounts/recovery_code.hpp"

#include "server/accounts/unicode.hpp"

namespace inarow::accounts {
namespace {

// Crockford's base 32.
constexpr std::string_view code_digits = "0123456789abcdefghjkmnpqrstvwxyz";

}  // namespace

std::string make_recovery_code(const Bytes32& random) {
  std::string code;
  for (std::size_t i = 0; i < 20; ++i) {
    if (i > 0 && i % 4 == 0) code += '-';
    code += code_digits[random.at(i) % code_digits.size()];
  }
  return code;
}

Bytes32 hash_recovery_code(std::string_view typed) {
  std::string digits;
  for (const char c : nfkc_casefold(typed)) {
    const char digit = c == 'o' ? '0' : c == 'i' || c == 'l' ? '1' : c;
    if (code_digits.find(digit) != std::string_view::npos) digits += digit;
  }
  return sha256(digits);
}

}  // namespace inarow::accounts
