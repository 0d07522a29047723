#include "server/store/sqlite/database.hpp"

#include <sqlite3.h>

#include <algorithm>

#include "server/store/sqlite/scrubbing_vfs.hpp"

namespace inarow::store::sqlite {
namespace {

// For an operator's own connection, such as a backup. The server's never wait long on each other.
constexpr Millis usual_patience{2000};

}  // namespace

bool Query::step() {
  const int status = sqlite3_step(statement_.get());
  check(status);
  return status == SQLITE_ROW;
}

std::int64_t Query::integer(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

bool Query::is_null(int column) const {
  return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

double Query::real(int column) const { return sqlite3_column_double(statement_.get(), column); }

std::string Query::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  if (bytes == nullptr) return {};
  return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Bytes32 Query::bytes32(int column) const {
  const std::string stored = text(column);
  Bytes32 bytes{};
  if (stored.size() != bytes.size()) throw Error("a stored secret is not 32 bytes long");
  std::copy(stored.begin(), stored.end(), bytes.begin());
  return bytes;
}

void Query::Reset::operator()(sqlite3_stmt* statement) const {
  sqlite3_reset(statement);
  // SQLITE_STATIC promises that a value lives for as long as it is bound.
  sqlite3_clear_bindings(statement);
}

void Query::bind(int index, std::int64_t value) {
  check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Query::bind(int index, double value) {
  check(sqlite3_bind_double(statement_.get(), index, value));
}

void Query::bind(int index, const std::string& value) {
  check(sqlite3_bind_text64(statement_.get(), index, value.data(), value.size(), SQLITE_STATIC,
                            SQLITE_UTF8));
}

void Query::bind(int index, const Bytes32& value) {
  check(sqlite3_bind_blob64(statement_.get(), index, value.data(), value.size(), SQLITE_STATIC));
}

void Query::check(int status) const { database_->check(status); }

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
  set_patience(usual_patience);
}

void Database::set_patience(Millis patience) {
  sqlite3_busy_timeout(connection_.get(), static_cast<int>(patience.count()));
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

sqlite3_stmt* Database::prepared(const char* sql) {
  auto& statement = statements_[sql];
  if (!statement) {
    // SQLite would number "$2" by where it first stands, and takes "?2" as PostgreSQL takes that.
    std::string text = sql;
    std::ranges::replace(text, '$', '?');
    sqlite3_stmt* made = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), text.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &made,
                             nullptr));
    statement.reset(made);
  }
  return statement.get();
}

int Database::changes() const { return sqlite3_changes(connection_.get()); }

}  // namespace inarow::store::sqlite
