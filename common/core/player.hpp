#pragma once

#include <string>

namespace inarow {

// A player as anybody may see them.
struct Player {
  std::string id;
  std::string name;
  bool account = false;  // Otherwise a guest.
  bool deleted = false;  // Then there is no name.

  bool operator==(const Player&) const = default;
};

}  // namespace inarow
