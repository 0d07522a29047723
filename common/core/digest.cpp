#include "common/core/digest.hpp"

#include <sodium.h>

namespace inarow {

Bytes32 sha256(std::span<const unsigned char> bytes) {
  Bytes32 digest{};
  crypto_hash_sha256(digest.data(), bytes.data(), bytes.size());
  return digest;
}

Bytes32 sha256(std::string_view text) {
  return sha256({reinterpret_cast<const unsigned char*>(text.data()), text.size()});
}

std::string to_hex(std::span<const unsigned char> bytes) {
  std::string text(bytes.size() * 2, '\0');
  sodium_bin2hex(text.data(), text.size() + 1, bytes.data(), bytes.size());
  return text;
}

std::optional<Bytes32> parse_hex32(std::string_view text) {
  Bytes32 bytes{};
  if (text.size() != bytes.size() * 2) return std::nullopt;
  const int status = sodium_hex2bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr,
                                    nullptr, nullptr);
  if (status != 0) return std::nullopt;
  return bytes;
}

std::string commitment_to(const Secret& secret) { return to_hex(sha256(secret.bytes)); }

}  // namespace inarow
