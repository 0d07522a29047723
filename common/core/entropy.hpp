#pragma once

#include "common/core/digest.hpp"

namespace inarow {

// From the operating system. No rule calls this: a game is handed its secret.
[[nodiscard]] Bytes32 random_bytes();

// Call it before any other use of libsodium that needs its set-up.
void start_sodium();

}  // namespace inarow
