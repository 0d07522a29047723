#pragma once

#include <fmt/chrono.h>

namespace inarow::net {

// Now, for the Date header.
[[nodiscard]] inline std::string http_date() {
  return fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr)));
}

}  // namespace inarow::net
