#pragma once

#include "common/core/embedded_file.hpp"
#include "server/store/sqlite/database.hpp"

namespace inarow::embedded {
// In order. A released migration is never edited: a change is a new file.
std::span<const EmbeddedFile> migrations();
}  // namespace inarow::embedded

namespace inarow::store::sqlite {

// Runs the migrations that the database has not had, each in one transaction with its number.
// Throws Error, having changed nothing, for a newer server's database or another program's.
void migrate(Database& database, std::span<const EmbeddedFile> migrations);

}  // namespace inarow::store::sqlite
