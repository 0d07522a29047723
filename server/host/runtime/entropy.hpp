#pragma once

#include <string>

#include "common/core/digest.hpp"
#include "common/core/seat.hpp"

// Everything unguessable comes from here, and so from the operating system.
namespace inarow::host {

// 16 letters and digits: 95 bits.
[[nodiscard]] std::string random_id();
// 43 letters and digits: 256 bits, so a plain hash is enough to store it by.
[[nodiscard]] std::string random_token();
[[nodiscard]] Secret random_secret();
[[nodiscard]] std::uint64_t random_seed();
[[nodiscard]] Seat random_seat();

}  // namespace inarow::host
