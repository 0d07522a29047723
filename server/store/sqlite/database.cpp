#include "server/store/sqlite/database.hpp"

#include <sqlite3.h>

#include <boost/algorithm/string/replace.hpp>

#include "server/store/sqlite/scrubbing_vfs.hpp"

namespace inarow::store::sqlite {
namespace {

// For an operator's own connection, such as a backup. The server's never wait long on each other.
constexpr Millis usual_timeout{2000};

// See sql.hpp. SQLite would number "$2" by where it first stands.
constexpr std::array<std::pair<const char*, const char*>, 5> translations{{
    {"$", "?"},
    {"= ANY (ARRAY(", "IN (SELECT * FROM ("},
    {" FOR SHARE", ""},
    {" FOR KEY SHARE", ""},
    {" FOR UPDATE SKIP LOCKED", ""},
}};

struct Binder {
  int operator()(bool value) const { return sqlite3_bind_int(statement, index, value ? 1 : 0); }
  int operator()(std::int64_t value) const { return sqlite3_bind_int64(statement, index, value); }
  int operator()(double value) const { return sqlite3_bind_double(statement, index, value); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, text.data(), text.size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  int operator()(const Bytes32* bytes) const {
    return sqlite3_bind_blob64(statement, index, bytes->data(), bytes->size(), SQLITE_STATIC);
  }

  sqlite3_stmt* statement;
  int index;
};

}  // namespace

Query::Query(Database& database, std::string_view sql, std::span<const Value> values)
    : database_(&database), statement_(database.prepared(sql)) {
  // As in PostgreSQL, a statement need not use every value.
  const int used = sqlite3_bind_parameter_count(statement_.get());
  for (int i = 0; i < used && i < std::ssize(values); ++i)
    database.check(std::visit(Binder{statement_.get(), i + 1}, values[i]));
}

bool Query::step() {
  const int status = sqlite3_step(statement_.get());
  database_->check(status);
  return status == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

bool Query::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

double Query::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string_view Query::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (start == nullptr) return {};
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

void Query::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  // SQLITE_STATIC promises that a value lives for as long as it is bound.
  sqlite3_clear_bindings(statement);
}

Database::Database(const std::filesystem::path& file, Access access) {
  // Counting its memory makes every allocation of every connection take one lock.
  [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  sqlite3* opened = nullptr;
  const int mode =
      access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  const int status =
      sqlite3_open_v2(file.c_str(), &opened, mode | SQLITE_OPEN_NOMUTEX, scrubbing_vfs());
  connection_.reset(opened);
  check(status);
  set_timeout(usual_timeout);
}

void Database::set_timeout(Millis timeout) {
  sqlite3_busy_timeout(connection_.get(), static_cast<int>(timeout.count()));
}

void Database::check(int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  if (status == SQLITE_CONSTRAINT) throw Conflict(sqlite3_errmsg(connection_.get()));
  if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) seen_damage_ = true;
  throw Error(sqlite3_errmsg(connection_.get()));
}

void Database::run_script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

bool Database::read_only() const { return sqlite3_db_readonly(connection_.get(), "main") == 1; }

bool Database::in_transaction() const { return sqlite3_get_autocommit(connection_.get()) == 0; }

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

sqlite3_stmt* Database::prepared(std::string_view sql) {
  if (const auto known = statements_.find(sql); known != statements_.end())
    return known->second.get();
  std::string text(sql);
  for (const auto& [from, to] : translations) boost::replace_all(text, from, to);
  sqlite3_stmt* made = nullptr;
  check(sqlite3_prepare_v3(connection_.get(), text.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &made,
                           nullptr));
  std::unique_ptr<sqlite3_stmt, Close> owned(made);
  return statements_.emplace(sql, std::move(owned)).first->second.get();
}

int Database::execute(std::string_view sql, std::span<const Value> values) {
  for (Query statement(*this, sql, values); statement.step();) continue;
  return sqlite3_changes(connection_.get());
}

}  // namespace inarow::store::sqlite
