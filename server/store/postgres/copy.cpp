#include "server/store/postgres/copy.hpp"

#include <fmt/core.h>

#include <utility>

#include "common/core/text.hpp"
#include "server/store/postgres/link.hpp"
#include "server/store/sqlite/folder_lock.hpp"
#include "server/store/sqlite/migrate.hpp"
#include "server/store/sqlite/sqlite_reader.hpp"

namespace inarow::store {
namespace postgres {
namespace {

constexpr std::size_t rows_at_once = 1000;

Parameter parameter_at(const Row& row, int column, Type type) {
  if (row.is_null(column)) return Parameter(type);
  switch (type) {
    case Type::boolean: return Parameter(value_of(row.as<bool>(column)));
    case Type::bytes: return Parameter(value_of(row.bytes32(column)));
    case Type::integer: return Parameter(value_of(row.integer(column)));
    case Type::real: return Parameter(value_of(row.real(column)));
    case Type::text: break;
  }
  return Parameter(value_of(row.text(column)));
}

Copied count_in(Connection& connection) {
  const Result counts = connection.run(
      "SELECT (SELECT count(*) FROM players WHERE id NOT LIKE 'bot-_'), count(*) FROM matches");
  return {counts.row(0).integer(0), counts.row(0).integer(1)};
}

void check_version(sqlite::Database& source) {
  const auto known = embedded::migrations();
  const auto version = source.query("PRAGMA user_version").first([](const sqlite::Query& row) {
    return static_cast<std::size_t>(row.integer(0));
  });
  if (version == 0U) throw Error("it is not an inarow database");
  if (version < known.size()) {
    throw Error("an older server wrote it; start this one on it once, without --postgres");
  }
  sqlite::migrate(source, known);  // With nothing to run, this only refuses.
}

class Copier {
 public:
  Copier(const std::filesystem::path& file, const std::string& url)
      : source_(file, sqlite::Database::Access::read), target_(url) {}

  Copied run() {
    check_version(source_);
    begin_tenure(target_, Node{});
    if (const Copied held = count_in(target_); held.players + held.matches > 0) {
      throw Error("the database already holds players or matches");
    }
    const auto tables =
        source_
            .query(
                "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
            .all(text_in);
    for (const std::string& table : tables) {
      if (table == "entries") {
        copy_logs();
      } else if (table != "forgotten_logs") {
        copy_table(table);
      }
    }
    const Copied copied = count_in(target_);
    try {
      target_.run_script("COMMIT");
    } catch (const Error& error) {
      throw Error(fmt::format("{}; run this again to learn whether all was copied", error.what()));
    }
    return copied;
  }

 private:
  void copy_table(const std::string& table) {
    // The columns that both have. What only a cluster needs keeps its default.
    const auto in_source =
        source_.query("SELECT group_concat(name) FROM pragma_table_info(?)", table).first(text_in);
    const Result columns = target_.run(
        "SELECT attname, atttypid, attidentity != '' FROM pg_attribute"
        " WHERE attrelid = to_regclass(quote_ident($1))"
        " AND attname = ANY (string_to_array($2, ',')) ORDER BY attnum",
        table, in_source.value());
    if (columns.size() == 0) throw Error(fmt::format("its table '{}' is unknown", excerpt(table)));
    std::string names;
    std::string places;
    for (int i = 0; i < columns.size(); ++i) {
      names += fmt::format("{}{}", i > 0 ? ", " : "", columns.row(i).text(0));
      places += fmt::format("{}${}", i > 0 ? ", " : "", i + 1);
    }
    const auto types = columns.all([](const Row& row) { return row.as<Type>(1); });
    // It may hold the bots, and the heartbeat of a server that nobody played on.
    target_.run_script("TRUNCATE " + table);
    const std::string insert = fmt::format("INSERT INTO {} ({}) VALUES ({})", table, names, places);
    const std::string select = fmt::format("SELECT {} FROM {}", names, table);
    for (sqlite::Query row = source_.query(select); row.step();) {
      Statement one = statement(insert);
      for (int i = 0; i < columns.size(); ++i)
        one.parameters.push_back(parameter_at(row, i, types[i]));
      add(std::move(one));
    }
    finish_table(table);
    if (columns.row(0).integer(2) == 0) return;
    target_.run_script(fmt::format(
        "SELECT setval(pg_get_serial_sequence('{0}', 'number'), max(number)) FROM {0}", table));
  }

  // Through the reader, as the two stores lay logs out differently. A damaged log stays damaged.
  void copy_logs() {
    sqlite::SqliteReader reader(source_);
    for (sqlite::Query row = source_.query("SELECT number, id FROM matches"); row.step();) {
      const MatchRows match = reader.find_match(row.text(1)).value();
      std::int64_t seq = 0;
      for (const EntryRow& entry : match.entries) {
        add(statement("INSERT INTO entries VALUES ($1, $2, $3, $4, $5)", row.integer(0), ++seq,
                      entry.body, entry.player, entry.key));
      }
    }
    finish_table("entries");
  }

  void add(Statement insert) {
    waiting_.push_back(std::move(insert));
    if (waiting_.size() == rows_at_once) target_.run_all(std::exchange(waiting_, {}));
  }

  void finish_table(const std::string& table) {
    target_.run_all(std::exchange(waiting_, {}));
    target_.run_script("ANALYZE " + table);
  }

  sqlite::Database source_;
  Connection target_;
  std::vector<Statement> waiting_;
};

}  // namespace
}  // namespace postgres

Copied copy_to_postgres(const std::filesystem::path& folder, const std::string& url) try {
  const std::filesystem::path file = std::filesystem::absolute(folder) / "inarow.db";
  if (!is_regular_file(file)) throw Error("it holds no store; name the server's --data");
  const sqlite::FolderLock lock(folder);
  return postgres::Copier(file, url).run();
} catch (const std::runtime_error& error) {
  throw Error(
      fmt::format("can't copy '{}' to PostgreSQL: {}", printable(folder.string()), error.what()));
}

}  // namespace inarow::store
