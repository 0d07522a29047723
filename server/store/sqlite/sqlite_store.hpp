#pragma once

#include <filesystem>
#include <memory>

#include "server/store/store.hpp"

namespace inarow::store {

// Opens, or makes, `folder`/inarow.db and brings it up to date. Throws Error, naming the cause.
[[nodiscard]] std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder);

}  // namespace inarow::store
