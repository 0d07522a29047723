#include "server/store/postgres/migrate.hpp"

#include <fmt/core.h>

namespace inarow::store::postgres {
namespace {

constexpr std::int64_t migration_lock = 0x696E6172'00000001;  // "inar"

std::size_t version_of(Connection& connection) {
  const Result found = connection.run(
      "SELECT count(relname), count(*) FILTER (WHERE relname = 'inarow_version'), count(*)"
      " FROM pg_namespace LEFT JOIN pg_class ON relnamespace = pg_namespace.oid"
      " WHERE nspname = 'inarow'");
  if (found.row(0).integer(1) > 0) {
    return connection.run("SELECT version FROM inarow.inarow_version").row(0).integer(0);
  }
  if (found.row(0).integer(0) > 0) throw Error("its schema 'inarow' is another program's");
  // IF NOT EXISTS would still need the right to create one.
  if (found.row(0).integer(2) == 0) connection.run_script("CREATE SCHEMA inarow");
  connection.run_script("CREATE TABLE inarow.inarow_version AS SELECT 0::bigint AS version");
  return 0;
}

}  // namespace

void begin_and_migrate(Connection& connection, std::span<const EmbeddedFile> migrations) {
  // At this level, whoever has waited for the lock sees what its holder did.
  connection.run_script("BEGIN ISOLATION LEVEL READ COMMITTED");
  connection.run("SELECT pg_advisory_xact_lock($1)", migration_lock);
  const std::size_t version = version_of(connection);
  if (version > migrations.size()) {
    throw Error(fmt::format("a newer server wrote it (store version {}; this one knows up to {})",
                            version, migrations.size()));
  }
  for (const EmbeddedFile& migration : migrations.subspan(version)) {
    try {
      connection.run_script(std::string(migration.content));
      connection.run_script("UPDATE inarow_version SET version = version + 1");
    } catch (const Error& error) {
      throw Error(fmt::format("migration {} failed: {}", migration.name, error.what()));
    }
  }
}

}  // namespace inarow::store::postgres
