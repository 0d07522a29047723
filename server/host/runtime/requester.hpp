#pragma once

#include <string>

namespace inarow::host {

// Who work is done for, and charged to. Both are empty for the server's own.
struct Requester {
  std::string address;
  std::string player;  // Empty before `hello`.
};

}  // namespace inarow::host
