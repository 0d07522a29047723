#pragma once

#include <cstdint>
#include <string>

namespace inarow::client {

// 128 bits from the operating system, in hexadecimal: a request's key, or a nonce.
[[nodiscard]] std::string random_word();

// `bound` is at least 1.
[[nodiscard]] std::uint32_t random_below(std::uint32_t bound);

}  // namespace inarow::client
