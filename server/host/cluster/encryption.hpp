#pragma once

#include "common/core/digest.hpp"

// Messages between nodes hold hidden boards, and speak for any player. So they are encrypted and
// authenticated, and whoever else can use the bus can neither read nor forge them.
namespace inarow::host {

[[nodiscard]] std::string encrypt(std::string_view bytes, std::string_view subject,
                                  const Secret& key);
// Nothing unless it was sealed for that subject with that key.
[[nodiscard]] std::optional<std::string> decrypt(std::string_view sealed, std::string_view subject,
                                                 const Secret& key);

}  // namespace inarow::host
