#pragma once

#include <string>

#include "protocol/codec/refusal.hpp"

namespace inarow::accounts {

// Of one Argon2id hash. The defaults are libsodium's for interactive use. A hash names its own
// cost, so changing this leaves stored ones valid.
struct PasswordCost {
  unsigned passes = 2;
  std::size_t bytes = std::size_t{64} << 20;
};

// Why `field` can't be set as a password, if it can't.
[[nodiscard]] std::optional<Refusal> check_new_password(std::string_view password,
                                                        std::string_view field);

// Both are slow by design, and throw std::bad_alloc if the memory is not to be had.
[[nodiscard]] std::string hash_password(std::string_view password, PasswordCost cost);
[[nodiscard]] bool password_fits(std::string_view password, const std::string& hash);

}  // namespace inarow::accounts
