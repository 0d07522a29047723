#pragma once

#include "common/core/embedded_file.hpp"
#include "server/store/postgres/connection.hpp"

namespace inarow::embedded {
// In order. A released migration is never edited: a change is a new file.
std::span<const EmbeddedFile> postgres_migrations();
}  // namespace inarow::embedded

namespace inarow::store::postgres {

// Begins a transaction, for the caller to commit, and in it runs the migrations that the schema
// `inarow` has not had. Throws Error for a newer server's schema or another program's.
void begin_and_migrate(Connection& connection, std::span<const EmbeddedFile> migrations);

}  // namespace inarow::store::postgres
