#include "common/core/entropy.hpp"

#include <sodium.h>

#include <stdexcept>

namespace inarow {

void start_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium can't start");
}

Bytes32 random_bytes() {
  start_sodium();
  Bytes32 bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace inarow
