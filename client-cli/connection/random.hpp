#pragma once

#include <cstdint>
#include <cstring>
#include <string>

#include "common/core/entropy.hpp"

namespace inarow::client {

// 128 bits from the operating system, in hexadecimal: a request's key, or a nonce.
[[nodiscard]] inline std::string random_word() {
  const Bytes32 bytes = random_bytes();
  return to_hex(std::span(bytes).first(16));
}

// `bound` is at least 1.
[[nodiscard]] inline std::uint32_t random_below(std::uint32_t bound) {
  std::uint64_t number = 0;
  std::memcpy(&number, random_bytes().data(), sizeof number);
  return static_cast<std::uint32_t>(number % bound);
}

}  // namespace inarow::client
