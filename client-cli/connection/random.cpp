#include "client-cli/connection/random.hpp"

#include <cstring>

#include "common/core/entropy.hpp"

namespace inarow::client {

std::string random_word() {
  const Bytes32 bytes = random_bytes();
  return to_hex(std::span(bytes).first(16));
}

std::uint32_t random_below(std::uint32_t bound) {
  std::uint64_t number = 0;
  std::memcpy(&number, random_bytes().data(), sizeof number);
  return static_cast<std::uint32_t>(number % bound);
}

}  // namespace inarow::client
