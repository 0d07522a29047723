#include "server/match/signature.hpp"

#include "common/core/entropy.hpp"

namespace inarow::match {
namespace {

using SignatureBytes = std::array<unsigned char, crypto_sign_BYTES>;

struct KeyPair {
  explicit KeyPair(const Secret& seed) {
    start_sodium();
    crypto_sign_seed_keypair(published.data(), secret.data(), seed.bytes.data());
  }

  Bytes32 published{};
  std::array<unsigned char, crypto_sign_SECRETKEYBYTES> secret{};
};

}  // namespace

std::string public_key(const Secret& seed) { return to_hex(KeyPair(seed).published); }

void Signer::add(std::string_view text) {
  crypto_hash_sha256_update(&hash_, reinterpret_cast<const unsigned char*>(text.data()),
                            text.size());
}

Json Signer::sign(const Secret& seed) {
  const KeyPair keys(seed);
  Bytes32 digest{};
  crypto_hash_sha256_final(&hash_, digest.data());
  SignatureBytes signature{};
  crypto_sign_detached(signature.data(), nullptr, digest.data(), digest.size(), keys.secret.data());
  return {{"key", to_hex(keys.published)}, {"ed25519", to_hex(signature)}};
}

std::optional<Signature> take_signature(Json& record) {
  const auto field = Field(record).find("signature");
  if (!field) return std::nullopt;
  field->allow_only({"key", "ed25519"});
  const Bytes32 key = (*field)["key"].secret().bytes;
  SignatureBytes signature{};
  const std::string& hex = (*field)["ed25519"].text(2 * signature.size(), 2 * signature.size());
  if (sodium_hex2bin(signature.data(), signature.size(), hex.data(), hex.size(), nullptr, nullptr,
                     nullptr) != 0) {
    (*field)["ed25519"].reject("must be hexadecimal");
  }
  record.erase("signature");
  const Bytes32 digest = sha256(to_text(record));
  start_sodium();
  return Signature{to_hex(key), crypto_sign_verify_detached(signature.data(), digest.data(),
                                                            digest.size(), key.data()) == 0};
}

}  // namespace inarow::match
