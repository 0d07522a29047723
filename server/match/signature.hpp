#pragma once

#include <sodium.h>

#include "common/core/digest.hpp"
#include "protocol/codec/field.hpp"

// Ed25519 signatures on match records. docs/clients/match-record.md says what is signed. `seed` is
// the server's.
namespace inarow::match {

// In hexadecimal.
[[nodiscard]] std::string public_key(const Secret& seed);

// Is given the text of a record that has no signature, in pieces.
class Signer {
 public:
  Signer() { crypto_hash_sha256_init(&hash_); }

  void add(std::string_view text);
  // The record's `signature`. Call it once.
  [[nodiscard]] Json sign(const Secret& seed);

 private:
  crypto_hash_sha256_state hash_{};
};

struct Signature {
  std::string key;
  bool fits = false;
};

// Takes the signature out of a record, if it has one, and checks it. Throws BadInput.
[[nodiscard]] std::optional<Signature> take_signature(Json& record);

}  // namespace inarow::match
