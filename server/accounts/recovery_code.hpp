#pragma once

#include <string>
#include <string_view>

#include "common/core/digest.hpp"

namespace inarow::accounts {

// Such as "7kq2-m9xd-04tv-hb3e-w6ra". It has 100 bits, so it can't be guessed, and a plain hash is
// enough to store it by.
[[nodiscard]] std::string make_recovery_code(const Bytes32& random);
// The same however the code is spaced, in any case or width, and with O for 0 or I and L for 1.
[[nodiscard]] Bytes32 hash_recovery_code(std::string_view typed);

}  // namespace inarow::accounts
