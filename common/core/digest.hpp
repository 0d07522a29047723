#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace inarow {

using Bytes32 = std::array<unsigned char, 32>;

// 256 bits from the operating system, from which all of a match's random choices follow.
struct Secret {
  Bytes32 bytes{};

  bool operator==(const Secret&) const = default;
};

[[nodiscard]] Bytes32 sha256(std::span<const unsigned char> bytes);
[[nodiscard]] Bytes32 sha256(std::string_view text);

// Lower-case hexadecimal.
[[nodiscard]] std::string to_hex(std::span<const unsigned char> bytes);
[[nodiscard]] std::optional<Bytes32> parse_hex32(std::string_view text);

// What is published in a secret's place: the SHA-256 of its 32 bytes, in hexadecimal.
[[nodiscard]] std::string commitment_to(const Secret& secret);

}  // namespace inarow
