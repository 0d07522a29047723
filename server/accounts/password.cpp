#include "server/accounts/password.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <cerrno>

#include "common/core/entropy.hpp"
#include "common/core/text.hpp"
#include "server/accounts/unicode.hpp"

namespace inarow::accounts {
namespace {

constexpr std::size_t min_password_length = 8;
constexpr std::size_t max_password_length = 256;

}  // namespace

std::optional<Refusal> check_new_password(std::string_view password, std::string_view field) {
  const std::size_t length = length_of(password);
  if (length >= min_password_length && length <= max_password_length) return std::nullopt;
  return Refusal{Code::bad_request, fmt::format("'{}' must have from {} to {} characters.", field,
                                                min_password_length, max_password_length)};
}

std::string hash_password(std::string_view password, PasswordCost cost) {
  start_sodium();
  // Keyboards and input methods differ in how they spell the same characters.
  const std::string plain = nfkc(password);
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), plain.data(), plain.size(), cost.passes, cost.bytes,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_fits(std::string_view password, const std::string& hash) {
  start_sodium();
  const std::string plain = nfkc(password);
  errno = 0;
  if (crypto_pwhash_str_verify(hash.c_str(), plain.data(), plain.size()) == 0) return true;
  if (errno == ENOMEM) throw std::bad_alloc();
  return false;
}

}  // namespace inarow::accounts
