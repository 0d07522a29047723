#include "server/store/sqlite/migrate.hpp"

#include <fmt/core.h>

namespace inarow::store::sqlite {
namespace {

constexpr std::int64_t application_id = 0x696E6172;  // "inar"

std::int64_t number(Database& database, const char* sql) {
  return database.query(sql).first(integer_in).value_or(0);
}

}  // namespace

void migrate(Database& database, std::span<const EmbeddedFile> migrations) {
  const bool empty = number(database, "SELECT count(*) FROM sqlite_schema") == 0;
  if (!empty && number(database, "PRAGMA application_id") != application_id) {
    throw Error("it is not an inarow database");
  }
  const auto version = static_cast<std::size_t>(number(database, "PRAGMA user_version"));
  if (version > migrations.size()) {
    throw Error(fmt::format("a newer server wrote it (store version {}; this one knows up to {})",
                            version, migrations.size()));
  }
  for (std::size_t i = version; i < migrations.size(); ++i) {
    try {
      database.run_script(fmt::format(
          "BEGIN IMMEDIATE; {}\nPRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT;",
          migrations[i].content, application_id, i + 1));
    } catch (const Error& error) {
      if (database.in_transaction()) database.run("ROLLBACK");
      throw Error(fmt::format("migration {} failed: {}", migrations[i].name, error.what()));
    }
  }
}

}  // namespace inarow::store::sqlite
