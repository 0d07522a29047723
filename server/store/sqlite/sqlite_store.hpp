#pragma once

#include <filesystem>
#include <memory>

#include "server/store/store.hpp"

namespace inarow::store {

// Opens, or makes, `folder`/inarow.db and brings it up to date. Throws Error, naming the cause.
[[nodiscard]] std::unique_ptr<Store> open_sqlite(const std::filesystem::path& folder);

// The same SQL with no file, for tests on one thread. With no disk to fail, a commit that does
// fail is a fault in the SQL, and throws Error.
[[nodiscard]] std::unique_ptr<Store> open_sqlite_in_memory();

}  // namespace inarow::store
