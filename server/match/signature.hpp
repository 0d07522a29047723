#pragma once

#include "common/core/digest.hpp"
#include "protocol/codec/field.hpp"

// Ed25519 signatures on match records. docs/protocol.md says what is signed. `seed` is the
// server's.
namespace inarow::match {

// In hexadecimal.
[[nodiscard]] std::string public_key(const Secret& seed);

void sign(Json& record, const Secret& seed);

struct Signature {
  std::string key;
  bool fits = false;
};

// Takes the signature out of a record, if it has one, and checks it. Throws BadInput.
[[nodiscard]] std::optional<Signature> take_signature(Json& record);

}  // namespace inarow::match
