#include "client-cli/connection/random.hpp"

#include <sodium.h>

#include <stdexcept>

#include "common/core/digest.hpp"

namespace inarow::client {
namespace {

void prepare() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium could not start.");
}

}  // namespace

std::string random_word() {
  prepare();
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return to_hex(bytes);
}

std::uint32_t random_below(std::uint32_t bound) {
  prepare();
  return randombytes_uniform(bound);
}

}  // namespace inarow::client
