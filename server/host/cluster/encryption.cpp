#include "server/host/cluster/encryption.hpp"

#include <sodium.h>

#include "common/core/entropy.hpp"

namespace inarow::host {
namespace {

// A nonce this long may be random.
constexpr std::size_t nonce_bytes = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr std::size_t seal_bytes = nonce_bytes + crypto_aead_xchacha20poly1305_ietf_ABYTES;

const unsigned char* octets_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

unsigned char* writable(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

}  // namespace

std::string encrypt(std::string_view bytes, std::string_view subject, const Secret& key) {
  start_sodium();
  std::string sealed(seal_bytes + bytes.size(), '\0');
  unsigned char* nonce = writable(sealed);
  randombytes_buf(nonce, nonce_bytes);
  crypto_aead_xchacha20poly1305_ietf_encrypt(nonce + nonce_bytes, nullptr, octets_of(bytes),
                                             bytes.size(), octets_of(subject), subject.size(),
                                             nullptr, nonce, key.bytes.data());
  return sealed;
}

std::optional<std::string> decrypt(std::string_view sealed, std::string_view subject,
                                   const Secret& key) {
  start_sodium();
  if (sealed.size() < seal_bytes) return std::nullopt;
  std::string bytes(sealed.size() - seal_bytes, '\0');
  const unsigned char* nonce = octets_of(sealed);
  const int status = crypto_aead_xchacha20poly1305_ietf_decrypt(
      writable(bytes), nullptr, nullptr, nonce + nonce_bytes, sealed.size() - nonce_bytes,
      octets_of(subject), subject.size(), nonce, key.bytes.data());
  return status == 0 ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace inarow::host
