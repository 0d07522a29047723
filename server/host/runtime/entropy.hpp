#pragma once

#include <string>

#include "common/core/digest.hpp"
#include "common/core/seat.hpp"

// Everything unguessable comes from here, and so from the operating system.
namespace inarow::host {

// 15 letters and digits: 89 bits, and the most that a std::string holds without allocating.
[[nodiscard]] std::string random_id();
// 43 letters and digits: 256 bits, so a plain hash is enough to store it by.
[[nodiscard]] std::string random_token();
[[nodiscard]] Secret random_secret();
[[nodiscard]] std::uint64_t random_seed();
[[nodiscard]] Seat random_seat();

}  // namespace inarow::host
