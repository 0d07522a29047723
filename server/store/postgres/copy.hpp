#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace inarow::store {

struct Copied {
  std::int64_t players = 0;  // Without the built-in bots.
  std::int64_t matches = 0;
};

// Copies the SQLite store in `folder`, which it does not change, to a database that holds no player
// and no match. No server may be using either. It copies all or nothing, and throws Error.
Copied copy_to_postgres(const std::filesystem::path& folder, const std::string& url);

}  // namespace inarow::store
